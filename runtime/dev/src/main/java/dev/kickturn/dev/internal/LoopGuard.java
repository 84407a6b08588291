package dev.kickturn.dev.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.host.internal.code.Watchdog;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a plugin's classes end when the {@link Watchdog} gives up on them. The JVM cannot stop a
 * thread, and an endless loop would otherwise take a processor for as long as the server runs.
 */
final class LoopGuard {
  /** Lets the guarded classes see the watchdog, and beside it only the JDK. */
  static final ClassLoader LOADER =
      new ClassLoader(ClassLoader.getPlatformClassLoader()) {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
          return name.equals(Watchdog.class.getName()) ? Watchdog.class : super.findClass(name);
        }
      };

  private LoopGuard() {}

  /** Adds a check to the start of each method, and before each jump backwards. */
  static byte[] addTo(String name, byte[] classFile) {
    ClassWriter guarded = new ClassWriter(0);
    try {
      new ClassReader(classFile)
          .accept(
              new ClassVisitor(Opcodes.ASM9, guarded) {
                @Override
                public MethodVisitor visitMethod(
                    int access,
                    String method,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] exceptions) {
                  return new Checks(
                      super.visitMethod(access, method, descriptor, signature, exceptions));
                }
              },
              0);
      return guarded.toByteArray();
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new InvalidInputException(name, "this class cannot be read: " + e);
    }
  }

  private static final class Checks extends MethodVisitor {
    private final Set<Label> passed = new HashSet<>();

    Checks(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      check();
    }

    @Override
    public void visitLabel(Label label) {
      super.visitLabel(label);
      passed.add(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (passed.contains(target)) {
        check();
      }
      super.visitJumpInsn(opcode, target);
    }

    private void check() {
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC,
          Type.getInternalName(Watchdog.class),
          "checkNotGivenUp",
          "()V",
          false);
    }
  }
}
