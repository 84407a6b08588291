package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.common.Graph;
import org.teavm.common.GraphUtils;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;
import org.teavm.model.util.ProgramUtils;

/** Drops each check whose outcome follows from what must have run before it. */
final class KnownFacts {
  private final Operations operations;
  private final Program program;
  private final int[] uses;
  private final Graph graph;
  private final Graph dominated;
  private final @Nullable Instruction[] definitions;

  /** What holds at the instruction at hand, and the same in the order of learning. */
  private final Set<Fact> facts = new HashSet<>();

  private final Deque<Fact> learnt = new ArrayDeque<>();

  /** For each branch whose outcome is known, whether its operands are equal. */
  private final Map<EqualityTest, Boolean> decided = new LinkedHashMap<>();

  private sealed interface Fact {}

  private record NotNull(Variable value) implements Fact {}

  private record Initialised(String className) implements Fact {}

  /** An int is less than some other, so adding 1 cannot overflow. */
  private record BelowMax(Variable value) implements Fact {}

  private record Differ(Variable first, Variable second) implements Fact {}

  private KnownFacts(Operations operations, Program program) {
    this.operations = operations;
    this.program = program;
    graph = ProgramUtils.buildControlFlowGraph(program);
    dominated = GraphUtils.buildDominatorGraph(GraphUtils.buildDominatorTree(graph), graph.size());
    definitions = Instructions.definitions(program);
    uses = Instructions.useCounts(program);
  }

  /** A branch that is decided may settle another, or leave a read unused. */
  static void run(Body body) {
    while (decidesBranch(body.operations(), body.program())) {
      body.simplify();
    }
  }

  private static boolean decidesBranch(Operations operations, Program program) {
    KnownFacts pass = new KnownFacts(operations, program);
    pass.learn(new NotNull(program.variableAt(0)));
    pass.walk(0);
    if (pass.decided.isEmpty() || Instructions.hasTryBlocks(program)) {
      return false;
    }
    pass.decided.forEach(EqualityTest::decide);
    new UnreachableBasicBlockEliminator().optimize(program);
    return true;
  }

  /** The object that an instruction indexes in Luau, and so fails on if it is nil. */
  static @Nullable Variable dereferenced(Instruction instruction) {
    if (instruction instanceof GetFieldInstruction read) {
      return read.getInstance();
    }
    if (instruction instanceof PutFieldInstruction write) {
      return write.getInstance();
    }
    return instruction instanceof InvokeInstruction call && call.getType() == InvocationType.VIRTUAL
        ? call.getInstance()
        : null;
  }

  /** Simplifies a block, and then those that it dominates. */
  private void walk(int index) {
    BasicBlock block = program.basicBlockAt(index);
    int before = learnt.size();
    if (index > 0 && graph.incomingEdgesCount(index) == 1) {
      learnFromBranch(program.basicBlockAt(graph.incomingEdges(index)[0]), block);
    }
    int atStart = learnt.size();
    Instructions.of(block).forEach(this::visit);
    // A handler may be reached from anywhere in a protected block.
    if (!block.getTryCatchBlocks().isEmpty()) {
      forgetAllBut(atStart);
    }
    for (int below : dominated.outgoingEdges(index)) {
      walk(below);
    }
    forgetAllBut(before);
  }

  /** Returns whether it is news. */
  private boolean learn(Fact fact) {
    return facts.add(fact) && learnt.add(fact);
  }

  private void forgetAllBut(int count) {
    while (learnt.size() > count) {
      facts.remove(learnt.removeLast());
    }
  }

  private void learnFromBranch(BasicBlock from, BasicBlock to) {
    EqualityTest test = EqualityTest.of(from.getLastInstruction(), definitions);
    if (test != null) {
      learnIf(test.ifDifferent().equals(to), new Differ(test.first(), test.second()));
    }
    if (!(from.getLastInstruction() instanceof BranchingInstruction branch)
        || branch.getConsequent().equals(branch.getAlternative())) {
      return;
    }
    boolean taken = branch.getConsequent().equals(to);
    boolean notTaken = branch.getAlternative().equals(to);
    Variable operand = branch.getOperand();
    switch (branch.getCondition()) {
      case NOT_NULL -> learnIf(taken, new NotNull(operand));
      case NULL -> learnIf(notTaken, new NotNull(operand));
      case LESS -> learnLess(taken, operand);
      case GREATER_OR_EQUAL -> learnLess(notTaken, operand);
      default -> {}
    }
  }

  private void learnLess(boolean holds, Variable comparison) {
    if (definitions[comparison.getIndex()] instanceof BinaryInstruction compare
        && compare.getOperandType() == NumericOperandType.INT
        && Instructions.isComparison(compare)) {
      learnIf(holds, new BelowMax(compare.getFirstOperand()));
      learnIf(holds, new Differ(compare.getFirstOperand(), compare.getSecondOperand()));
    }
  }

  private void learnIf(boolean holds, Fact fact) {
    if (holds) {
      learn(fact);
    }
  }

  private void visit(Instruction instruction) {
    Operation operation = operations.of(instruction);
    Variable result = Instructions.result(instruction);
    EqualityTest test = EqualityTest.of(instruction, definitions);
    if (Operation.NULL_CHECK.equals(operation)) {
      if (!learn(new NotNull(Instructions.uses(instruction).get(0)))) {
        instruction.delete();
      }
    } else if (operation instanceof Operation.Inline inline && inline.replacesNull()) {
      Variable text = Instructions.uses(instruction).get(0);
      if (result != null && facts.contains(new NotNull(text))) {
        Instructions.replace(instruction, Instructions.assign(result, text));
      }
    } else if (instruction instanceof InitClassInstruction initialise) {
      if (!learn(new Initialised(initialise.getClassName()))) {
        instruction.delete();
      }
    } else if (instruction instanceof GetFieldInstruction read && read.getInstance() != null) {
      if (!learn(new NotNull(read.getInstance())) && uses[read.getReceiver().getIndex()] == 0) {
        read.delete();
      }
    } else if (test != null) {
      boolean same = test.first().equals(test.second());
      if (same || facts.contains(new Differ(test.first(), test.second()))) {
        decided.put(test, same);
      }
    } else if (instruction instanceof BinaryInstruction binary) {
      if (binary.getOperation() == BinaryOperation.ADD
          && facts.contains(new BelowMax(binary.getFirstOperand()))
          && Integer.valueOf(1)
              .equals(Instructions.intConstant(definitions, binary.getSecondOperand()))) {
        CheckedOperations.withoutOverflow(operations, binary);
      }
    } else {
      boolean makesObject =
          instruction instanceof ConstructInstruction
              || instruction instanceof StringConstantInstruction;
      Variable notNull = makesObject ? result : dereferenced(instruction);
      if (notNull != null) {
        learn(new NotNull(notNull));
      }
    }
  }
}
