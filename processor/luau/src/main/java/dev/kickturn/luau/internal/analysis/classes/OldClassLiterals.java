package dev.kickturn.luau.internal.analysis.classes;

import java.util.HashMap;
import java.util.Map;
import org.teavm.asm.Opcodes;
import org.teavm.asm.Type;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.FieldInsnNode;
import org.teavm.asm.tree.LdcInsnNode;
import org.teavm.asm.tree.MethodInsnNode;
import org.teavm.asm.tree.MethodNode;

/**
 * Before Java 5, {@code Foo.class} was compiled to a call of {@code class$("Foo")}, which uses
 * reflection, and a field that keeps the answer. Both become the constant that they stand for.
 */
final class OldClassLiterals {
  private OldClassLiterals() {}

  static void modernise(ClassNode type) {
    if (type.methods.stream().noneMatch(method -> method.name.equals("class$"))) {
      return;
    }
    Map<String, Type> kept = new HashMap<>();
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof MethodInsnNode call
            && call.name.equals("class$")
            && call.getPrevious() instanceof LdcInsnNode constant
            && constant.cst instanceof String name
            && call.getNext().getOpcode() == Opcodes.DUP
            && call.getNext().getNext() instanceof FieldInsnNode store) {
          Type literal = Type.getObjectType(name.replace('.', '/'));
          constant.cst = literal;
          kept.put(store.owner + "." + store.name, literal);
          method.instructions.remove(call);
        }
      }
    }
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof FieldInsnNode read && read.getOpcode() == Opcodes.GETSTATIC) {
          Type literal = kept.get(read.owner + "." + read.name);
          if (literal != null) {
            method.instructions.set(read, new LdcInsnNode(literal));
          }
        }
      }
    }
  }
}
