package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.optimise.FieldChanges.Slot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Variable;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/**
 * Reuses a field's value wherever every path has read or written it, and nothing has changed it.
 */
final class FieldLoads {
  private final Operations operations;
  private final Flow flow;
  private final FieldChanges changes;
  private final Map<GetFieldInstruction, Variable> reused = new LinkedHashMap<>();

  private FieldLoads(Body body) {
    operations = body.operations();
    flow = new Flow(body.program());
    changes = new FieldChanges(body, flow);
  }

  static boolean run(Body body) {
    FieldLoads pass = new FieldLoads(body);
    pass.knownAtStarts().forEach((block, known) -> pass.follow(block, known, true));
    pass.reused.forEach(
        (read, value) ->
            Instructions.replace(read, Instructions.assign(read.getReceiver(), value)));
    return !pass.reused.isEmpty();
  }

  private Map<BasicBlock, Map<Slot, Variable>> knownAtStarts() {
    Map<BasicBlock, Map<Slot, Variable>> atStart = new LinkedHashMap<>();
    atStart.put(flow.order().get(0), new HashMap<>());
    Deque<BasicBlock> pending = new ArrayDeque<>(atStart.keySet());
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      Map<Slot, Variable> first = Objects.requireNonNull(atStart.get(block));
      Map<Slot, Variable> atEnd = new HashMap<>(first);
      follow(block, atEnd, false);
      for (BasicBlock next : flow.after(block)) {
        Map<Slot, Variable> passed = flow.isHandler(next) ? throughout(block, first) : atEnd;
        Map<Slot, Variable> known = atStart.putIfAbsent(next, new HashMap<>(passed));
        if (known == null || known.entrySet().retainAll(passed.entrySet())) {
          pending.add(next);
        }
      }
    }
    return atStart;
  }

  /** What holds wherever the block may throw. A call that throws may have written anything. */
  private Map<Slot, Variable> throughout(BasicBlock block, Map<Slot, Variable> atStart) {
    Map<Slot, Variable> known = new HashMap<>(atStart);
    for (Instruction instruction : block) {
      known
          .keySet()
          .removeIf(it -> operations.runsJava(instruction) || changes.mayChange(instruction, it));
    }
    return known;
  }

  private void follow(BasicBlock block, Map<Slot, Variable> known, boolean reuse) {
    for (Instruction instruction : block) {
      if (instruction instanceof GetFieldInstruction read) {
        Variable value = known.putIfAbsent(new Slot(read), read.getReceiver());
        if (reuse && value != null) {
          reused.put(read, value);
        }
      } else if (instruction instanceof PutFieldInstruction write) {
        known.keySet().removeIf(slot -> changes.mayChange(write, slot));
        known.put(new Slot(write.getInstance(), write.getField()), write.getValue());
      } else if (operations.runsJava(instruction)) {
        known.keySet().removeIf(slot -> changes.mayChange(instruction, slot));
      }
    }
  }
}
