package dev.kickturn.luau.analysis;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Date;
import java.util.Iterator;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * Serves class files in which a method with a try block starts by assigning its locals, to no
 * effect. TeaVM's parser takes the first assignment that it meets for the local's declaration; if
 * that lies in a try block, the handler sees it even when it has not run.
 */
record EarlyAssignments(ResourceProvider files) implements ResourceProvider {
  @Override
  public @Nullable Resource getResource(String path) {
    Resource file = files.getResource(path);
    return file != null && path.endsWith(".class") ? new ClassFile(file) : file;
  }

  @Override
  public Iterator<Resource> getResources(String path) {
    return files.getResources(path);
  }

  @Override
  public void close() {
    files.close();
  }

  private record ClassFile(Resource original) implements Resource {
    @Override
    public InputStream open() {
      try (InputStream in = original.open()) {
        return new ByteArrayInputStream(rewrite(in.readAllBytes()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public Date getModificationDate() {
      return original.getModificationDate();
    }
  }

  private static byte[] rewrite(byte[] bytes) {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
    var methods = type.methods.stream().filter(method -> !method.tryCatchBlocks.isEmpty()).toList();
    if (methods.isEmpty()) {
      return bytes;
    }
    methods.forEach(EarlyAssignments::addTo);
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static void addTo(MethodNode method) {
    Set<Integer> slots = assignedSlots(method);
    InsnList start = new InsnList();
    int slot = 0;
    String self = (method.access & Opcodes.ACC_STATIC) == 0 ? "(Ljava/lang/Object;" : "(";
    for (Type parameter : Type.getArgumentTypes(self + method.desc.substring(1))) {
      if (slots.remove(slot)) {
        start.add(new VarInsnNode(parameter.getOpcode(Opcodes.ILOAD), slot));
        start.add(new VarInsnNode(parameter.getOpcode(Opcodes.ISTORE), slot));
      }
      slot += parameter.getSize();
    }
    for (int local : slots) {
      start.add(new InsnNode(Opcodes.ICONST_0));
      start.add(new VarInsnNode(Opcodes.ISTORE, local));
    }
    method.instructions.insert(start);
    method.maxStack = Math.max(method.maxStack, 2);
  }

  private static Set<Integer> assignedSlots(MethodNode method) {
    Set<Integer> slots = new TreeSet<>();
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof IincInsnNode increment) {
        slots.add(increment.var);
      } else if (instruction instanceof VarInsnNode access
          && access.getOpcode() >= Opcodes.ISTORE
          && access.getOpcode() <= Opcodes.ASTORE) {
        slots.add(access.var);
      }
    }
    return slots;
  }
}
