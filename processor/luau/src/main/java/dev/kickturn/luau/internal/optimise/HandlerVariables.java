package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.common.Graph;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.util.ProgramUtils;

/**
 * Replaces each phi of a handler by a cell, which the try block writes and the handler reads. Such
 * a phi lists every value that a local has in a block, so which of them the handler sees depends on
 * where they are assigned: any pass that moved or removed an assignment would change that.
 */
final class HandlerVariables {
  /** The position in a block of a value that it does not define. */
  private static final int ELSEWHERE = -2;

  private final Operations operations;
  private final Program program;
  private final Graph graph;
  private final Map<Variable, Definition> definitions = new HashMap<>();
  private int cells;

  /** The position is -1 for what is defined before the block's first instruction. */
  private record Definition(BasicBlock block, int position, Instruction next) {}

  private HandlerVariables(Operations operations, Program program) {
    this.operations = operations;
    this.program = program;
    graph = ProgramUtils.buildControlFlowGraph(program);
    program.getBasicBlocks().forEach(this::noteDefinitions);
  }

  static boolean run(Body body) {
    Program program = body.program();
    if (Instructions.hasTryBlocks(program)) {
      HandlerVariables pass = new HandlerVariables(body.operations(), program);
      for (BasicBlock block : program.getBasicBlocks()) {
        if (block.getExceptionVariable() != null) {
          block.getPhis().forEach(pass::replace);
          block.getPhis().clear();
        }
      }
    }
    return true;
  }

  private void noteDefinitions(BasicBlock block) {
    Definition atStart = new Definition(block, -1, block.getFirstInstruction());
    block.getPhis().forEach(phi -> definitions.put(phi.getReceiver(), atStart));
    definitions.put(block.getExceptionVariable(), atStart);
    int position = 0;
    for (Instruction instruction : block) {
      definitions.put(
          Instructions.result(instruction),
          new Definition(block, position++, instruction.getNext()));
    }
  }

  private void replace(Phi phi) {
    int cell = cells++;
    Map<BasicBlock, List<Variable>> versions = versions(phi);
    versions.forEach(
        (block, values) -> {
          for (Variable value : values) {
            if (position(value, block) != ELSEWHERE) {
              store(Objects.requireNonNull(definitions.get(value)).next(), cell, value);
            } else if (!holdsAlready(block, value, versions)) {
              store(startOf(block, versions), cell, value);
            }
          }
        });
    Instructions.insertBefore(
        phi.getBasicBlock().getFirstInstruction(),
        operations.call(new Operation.Load(cell), Operations.OBJECT, phi.getReceiver()));
  }

  /** The values that each block may leave behind, from the earliest. */
  private Map<BasicBlock, List<Variable>> versions(Phi phi) {
    Map<BasicBlock, List<Variable>> versions = new LinkedHashMap<>();
    phi.getIncomings().stream()
        .sorted(Comparator.comparing(it -> position(it.getValue(), it.getSource())))
        .forEach(
            it ->
                versions
                    .computeIfAbsent(it.getSource(), none -> new ArrayList<>())
                    .add(it.getValue()));
    return versions;
  }

  private boolean holdsAlready(
      BasicBlock block, Variable value, Map<BasicBlock, List<Variable>> versions) {
    return block.getExceptionVariable() == null
        && Arrays.stream(graph.incomingEdges(block.getIndex()))
            .mapToObj(index -> versions.get(program.basicBlockAt(index)))
            .allMatch(values -> values != null && values.get(values.size() - 1).equals(value));
  }

  /** Outside the try block if possible, since even entering it may overflow the stack. */
  private Instruction startOf(BasicBlock block, Map<BasicBlock, List<Variable>> versions) {
    int[] before = graph.incomingEdges(block.getIndex());
    return before.length == 1
            && block.getExceptionVariable() == null
            && !versions.containsKey(program.basicBlockAt(before[0]))
        ? program.basicBlockAt(before[0]).getLastInstruction()
        : block.getFirstInstruction();
  }

  private void store(Instruction next, int cell, Variable value) {
    Instructions.insertBefore(next, operations.statement(new Operation.Store(cell), value));
  }

  private int position(Variable variable, BasicBlock block) {
    Definition definition = definitions.get(variable);
    return definition != null && definition.block().equals(block)
        ? definition.position()
        : ELSEWHERE;
  }
}
