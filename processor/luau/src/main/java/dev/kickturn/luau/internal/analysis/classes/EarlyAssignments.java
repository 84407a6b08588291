package dev.kickturn.luau.internal.analysis.classes;

import java.util.Set;
import java.util.TreeSet;
import org.teavm.asm.Opcodes;
import org.teavm.asm.Type;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.InsnNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.VarInsnNode;

/**
 * Makes a method with a try block start by assigning its locals, to no effect. TeaVM's parser takes
 * the first assignment that it meets for the local's declaration; if that lies in a try block, the
 * handler sees it even when it has not run.
 */
final class EarlyAssignments {
  private EarlyAssignments() {}

  static void addTo(ClassNode type) {
    type.methods.stream()
        .filter(method -> !method.tryCatchBlocks.isEmpty())
        .forEach(EarlyAssignments::addTo);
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
      slots.add(LocalNames.storedSlot(instruction));
    }
    slots.remove(-1);
    return slots;
  }
}
