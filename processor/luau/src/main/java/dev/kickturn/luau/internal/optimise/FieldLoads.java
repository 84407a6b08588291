package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.common.Graph;
import org.teavm.model.BasicBlock;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.util.ProgramUtils;

/**
 * Reuses a field's value wherever every path has read or written it, and nothing has changed it.
 */
final class FieldLoads {
  private final Analysis analysis;
  private final Operations operations;

  private record Slot(@Nullable Variable object, FieldReference field) {}

  private FieldLoads(Body body) {
    analysis = body.analysis();
    operations = body.operations();
  }

  static void run(Body body) {
    if (!Instructions.hasTryBlocks(body.program())) {
      FieldLoads pass = new FieldLoads(body);
      // Twice, since a reused object may have fields to reuse.
      for (int round = 0; round < 2; round++) {
        pass.knownAtStarts(body.program()).forEach((block, known) -> pass.run(block, known, true));
        body.simplify();
      }
    }
  }

  private Map<BasicBlock, Map<Slot, Variable>> knownAtStarts(Program program) {
    Graph graph = ProgramUtils.buildControlFlowGraph(program);
    Map<BasicBlock, Map<Slot, Variable>> atStart = new HashMap<>();
    atStart.put(program.basicBlockAt(0), new HashMap<>());
    Deque<BasicBlock> pending = new ArrayDeque<>(List.of(program.basicBlockAt(0)));
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      Map<Slot, Variable> atEnd = new HashMap<>(Objects.requireNonNull(atStart.get(block)));
      run(block, atEnd, false);
      for (int index : graph.outgoingEdges(block.getIndex())) {
        BasicBlock next = program.basicBlockAt(index);
        Map<Slot, Variable> known = atStart.putIfAbsent(next, new HashMap<>(atEnd));
        if (known == null || known.entrySet().retainAll(atEnd.entrySet())) {
          pending.add(next);
        }
      }
    }
    return atStart;
  }

  private void run(BasicBlock block, Map<Slot, Variable> known, boolean rewrite) {
    for (Instruction instruction : Instructions.of(block)) {
      if (instruction instanceof GetFieldInstruction read) {
        Variable value =
            known.putIfAbsent(new Slot(read.getInstance(), read.getField()), read.getReceiver());
        if (rewrite && value != null) {
          Instructions.replace(read, Instructions.assign(read.getReceiver(), value));
        }
      } else if (instruction instanceof PutFieldInstruction write) {
        known.keySet().removeIf(slot -> slot.field().equals(write.getField()));
        known.put(new Slot(write.getInstance(), write.getField()), write.getValue());
      } else if (operations.runsJava(instruction)) {
        known.keySet().removeIf(slot -> !isFinalInstanceField(slot));
      }
    }
  }

  private boolean isFinalInstanceField(Slot slot) {
    return slot.object() != null && analysis.field(slot.field()).hasModifier(ElementModifier.FINAL);
  }
}
