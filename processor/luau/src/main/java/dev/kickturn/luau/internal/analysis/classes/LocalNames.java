package dev.kickturn.luau.internal.analysis.classes;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.asm.Opcodes;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.IincInsnNode;
import org.teavm.asm.tree.InsnList;
import org.teavm.asm.tree.LabelNode;
import org.teavm.asm.tree.LocalVariableNode;
import org.teavm.asm.tree.MethodNode;
import org.teavm.asm.tree.VarInsnNode;

/**
 * Rewrites a method's table of locals so that TeaVM names each value rightly. Its parser ignores
 * where a scope ends: it uses the names of the last scope that began, until the next one begins.
 */
final class LocalNames {
  private static final int NO_SLOT = 1 << 16;

  private LocalNames() {}

  /** Each store gets a scope of its own, which the very next one ends. */
  static void restate(MethodNode method) {
    if (method.localVariables == null) {
      return;
    }
    InsnList code = method.instructions;
    Map<AbstractInsnNode, LocalVariableNode> stores = new LinkedHashMap<>();
    List<LocalVariableNode> scopes = new ArrayList<>();
    for (LocalVariableNode local : method.localVariables) {
      if (code.indexOf(local.start) == 0) {
        scopes.add(local);
      }
      // The store that declares a local comes just before its scope.
      for (int i = Math.max(0, code.indexOf(local.start) - 1); i < code.indexOf(local.end); i++) {
        if (storedSlot(code.get(i)) == local.index) {
          stores.put(code.get(i), local);
        }
      }
    }
    stores.forEach(
        (store, local) -> {
          LabelNode start = new LabelNode();
          LabelNode end = new LabelNode();
          code.insert(store, start);
          code.insert(start, end);
          scopes.add(new LocalVariableNode(local.name, local.desc, null, start, end, local.index));
          scopes.add(new LocalVariableNode("", local.desc, null, end, end, NO_SLOT));
        });
    method.localVariables = scopes;
  }

  /** The local that an instruction assigns, or -1. */
  static int storedSlot(AbstractInsnNode instruction) {
    if (instruction instanceof IincInsnNode increment) {
      return increment.var;
    }
    return instruction instanceof VarInsnNode access
            && access.getOpcode() >= Opcodes.ISTORE
            && access.getOpcode() <= Opcodes.ASTORE
        ? access.var
        : -1;
  }
}
