package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.common.DominatorTree;
import org.teavm.common.Graph;
import org.teavm.common.GraphUtils;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.util.ProgramUtils;
import org.teavm.model.util.TransitionExtractor;

/** Checks that a program is in SSA form, as every pass expects and must leave it. */
final class Verifier {
  private static final int BEFORE_ALL = -1;

  private final Program program;
  private final List<String> faults = new ArrayList<>();
  private final Map<Variable, Position> definitions = new HashMap<>();

  private record Position(BasicBlock block, int index) {}

  private Verifier(Program program) {
    this.program = program;
  }

  static List<String> faultsOf(Program program, int parameters) {
    Verifier verifier = new Verifier(program);
    for (int index = 0; index <= parameters; index++) {
      verifier.define(program.variableAt(index), program.basicBlockAt(0), BEFORE_ALL);
    }
    program.getBasicBlocks().forEach(verifier::checkShape);
    if (verifier.faults.isEmpty()) {
      verifier.checkFlow();
    }
    return verifier.faults;
  }

  private void checkShape(BasicBlock block) {
    define(block.getExceptionVariable(), block, BEFORE_ALL);
    block.getPhis().forEach(phi -> define(phi.getReceiver(), block, BEFORE_ALL));
    require(block.getLastInstruction() != null, block, "is empty");
    int index = 0;
    for (Instruction instruction : block) {
      define(Instructions.result(instruction), block, index++);
      require(instruction.getLocation() != null, block, "has an instruction without a location");
      TransitionExtractor transitions = new TransitionExtractor();
      instruction.acceptVisitor(transitions);
      BasicBlock[] targets = transitions.getTargets();
      require(
          (targets != null) == (instruction.getNext() == null),
          block,
          "must end with its only jump, return or throw");
      require(
          targets == null || Arrays.stream(targets).allMatch(it -> it.getProgram() == program),
          block,
          "jumps out of the program");
    }
  }

  private void checkFlow() {
    Graph graph = ProgramUtils.buildControlFlowGraph(program);
    BitSet reached = new BitSet();
    reach(graph, 0, reached);
    program
        .getBasicBlocks()
        .forEach(it -> require(reached.get(it.getIndex()), it, "is unreachable"));
    if (!faults.isEmpty()) {
      return;
    }
    DominatorTree dominators = GraphUtils.buildDominatorTree(graph);
    for (BasicBlock block : program.getBasicBlocks()) {
      // A handler's phi lists every value that a local has in the try block.
      if (block.getExceptionVariable() == null) {
        block.getPhis().forEach(phi -> checkPhi(phi, graph, dominators));
      }
      int index = 0;
      for (Instruction instruction : block) {
        Position here = new Position(block, index++);
        Instructions.uses(instruction).forEach(used -> checkUse(used, here, dominators));
      }
    }
  }

  private static void reach(Graph graph, int block, BitSet reached) {
    if (!reached.get(block)) {
      reached.set(block);
      Arrays.stream(graph.outgoingEdges(block)).forEach(next -> reach(graph, next, reached));
    }
  }

  private void checkPhi(Phi phi, Graph graph, DominatorTree dominators) {
    BitSet expected = new BitSet();
    BitSet found = new BitSet();
    Arrays.stream(graph.incomingEdges(phi.getBasicBlock().getIndex())).forEach(expected::set);
    phi.getIncomings().forEach(it -> found.set(it.getSource().getIndex()));
    require(
        expected.equals(found), phi.getBasicBlock(), "has a phi without one value for each way in");
    phi.getIncomings()
        .forEach(
            it ->
                checkUse(
                    it.getValue(), new Position(it.getSource(), Integer.MAX_VALUE), dominators));
  }

  private void checkUse(Variable variable, Position use, DominatorTree dominators) {
    Position definition = definitions.get(variable);
    boolean defined =
        definition != null
            && (definition.block().equals(use.block())
                ? definition.index() < use.index()
                : dominators.dominates(definition.block().getIndex(), use.block().getIndex()));
    require(defined, use.block(), "uses a variable that is not always defined");
  }

  private void define(@Nullable Variable variable, BasicBlock block, int index) {
    if (variable != null) {
      require(
          definitions.put(variable, new Position(block, index)) == null,
          block,
          "defines a variable again");
    }
  }

  private void require(boolean holds, BasicBlock block, String otherwise) {
    if (!holds) {
      faults.add("b" + block.getIndex() + " " + otherwise);
    }
  }
}
