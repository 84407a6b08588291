package dev.kickturn.luau.internal.optimise;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.common.DominatorTree;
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
  private static final Operation OR_NULL_TEXT = new Operation.Inline("$0 or \"null\"", false);

  private final Operations operations;
  private final Program program;
  private final int[] uses;
  private final Graph graph;
  private final DominatorTree dominators;
  private final @Nullable Instruction[] definitions;
  private final Map<Integer, Set<Fact>> handedOn = new HashMap<>();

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
    dominators = GraphUtils.buildDominatorTree(graph);
    definitions = Instructions.definitions(program);
    uses = Instructions.useCounts(program);
  }

  static void apply(Operations operations, Program program) {
    KnownFacts facts = new KnownFacts(operations, program);
    program.getBasicBlocks().forEach(block -> facts.after(block.getIndex()));
    if (!facts.decided.isEmpty() && !Instructions.hasTryBlocks(program)) {
      facts.decided.forEach(EqualityTest::decide);
      new UnreachableBasicBlockEliminator().optimize(program);
    }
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

  /** Simplifies a block, and returns what holds in those that it dominates. */
  private Set<Fact> after(int index) {
    Set<Fact> known = handedOn.get(index);
    if (known != null) {
      return known;
    }
    BasicBlock block = program.basicBlockAt(index);
    int dominator = dominators.immediateDominatorOf(index);
    Set<Fact> atStart =
        new HashSet<>(
            dominator < 0 ? Set.of(new NotNull(program.variableAt(0))) : after(dominator));
    if (graph.incomingEdgesCount(index) == 1) {
      learnFromBranch(program.basicBlockAt(dominator), block, atStart);
    }
    Set<Fact> atEnd = new HashSet<>(atStart);
    Instructions.of(block).forEach(instruction -> visit(instruction, atEnd));
    // A handler may be reached from anywhere in a protected block.
    Set<Fact> facts = block.getTryCatchBlocks().isEmpty() ? atEnd : atStart;
    handedOn.put(index, facts);
    return facts;
  }

  private void learnFromBranch(BasicBlock from, BasicBlock to, Set<Fact> facts) {
    EqualityTest test = EqualityTest.of(from.getLastInstruction(), definitions);
    if (test != null) {
      addIf(test.ifDifferent().equals(to), new Differ(test.first(), test.second()), facts);
    }
    if (!(from.getLastInstruction() instanceof BranchingInstruction branch)
        || branch.getConsequent().equals(branch.getAlternative())) {
      return;
    }
    boolean taken = branch.getConsequent().equals(to);
    boolean notTaken = branch.getAlternative().equals(to);
    Variable operand = branch.getOperand();
    switch (branch.getCondition()) {
      case NOT_NULL -> addIf(taken, new NotNull(operand), facts);
      case NULL -> addIf(notTaken, new NotNull(operand), facts);
      case LESS -> learnLess(taken, operand, facts);
      case GREATER_OR_EQUAL -> learnLess(notTaken, operand, facts);
      default -> {}
    }
  }

  private void learnLess(boolean holds, Variable comparison, Set<Fact> facts) {
    if (definitions[comparison.getIndex()] instanceof BinaryInstruction compare
        && compare.getOperandType() == NumericOperandType.INT
        && Instructions.isComparison(compare)) {
      addIf(holds, new BelowMax(compare.getFirstOperand()), facts);
    }
  }

  private static void addIf(boolean holds, Fact fact, Set<Fact> facts) {
    if (holds) {
      facts.add(fact);
    }
  }

  private void visit(Instruction instruction, Set<Fact> facts) {
    Operation operation = operations.of(instruction);
    Variable result = Instructions.result(instruction);
    EqualityTest test = EqualityTest.of(instruction, definitions);
    if (Operation.NULL_CHECK.equals(operation)) {
      if (!facts.add(new NotNull(Instructions.uses(instruction).get(0)))) {
        instruction.delete();
      }
    } else if (OR_NULL_TEXT.equals(operation)) {
      Variable text = Instructions.uses(instruction).get(0);
      if (result != null && facts.contains(new NotNull(text))) {
        Instructions.replace(instruction, Instructions.assign(result, text));
      }
    } else if (instruction instanceof InitClassInstruction initialise) {
      if (!facts.add(new Initialised(initialise.getClassName()))) {
        instruction.delete();
      }
    } else if (instruction instanceof GetFieldInstruction read && read.getInstance() != null) {
      if (!facts.add(new NotNull(read.getInstance())) && uses[read.getReceiver().getIndex()] == 0) {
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
        facts.add(new NotNull(notNull));
      }
    }
  }
}
