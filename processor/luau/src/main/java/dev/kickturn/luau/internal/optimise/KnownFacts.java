package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Drops each check whose outcome follows from what must have run before it. */
final class KnownFacts {
  private final Operations operations;
  private final int[] uses;
  private final Flow flow;
  private final Map<BasicBlock, List<BasicBlock>> dominated;
  private final @Nullable Instruction[] definitions;

  /** What holds at the instruction at hand, and the same in the order of learning. */
  private final Set<Fact> facts = new HashSet<>();

  private final Deque<Fact> learnt = new ArrayDeque<>();

  /** For each branch whose outcome is known, whether it is taken. */
  private final Map<BranchingInstruction, Boolean> decided = new LinkedHashMap<>();

  private boolean changed;

  private sealed interface Fact {}

  private record NotNull(Variable value) implements Fact {}

  private record Initialised(String className) implements Fact {}

  private record InBounds(Variable array, Variable index) implements Fact {}

  private KnownFacts(Operations operations, Program program) {
    this.operations = operations;
    flow = new Flow(program);
    dominated = flow.order().stream().skip(1).collect(Collectors.groupingBy(flow::dominatorOf));
    definitions = Instructions.definitions(program);
    uses = Instructions.useCounts(program);
  }

  static boolean run(Body body) {
    KnownFacts pass = new KnownFacts(body.operations(), body.program());
    pass.learn(new NotNull(body.program().variableAt(0)));
    pass.walk(body.program().basicBlockAt(0));
    return Branches.decide(body.program(), pass.decided) || pass.changed;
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
  private void walk(BasicBlock block) {
    int before = learnt.size();
    if (flow.before(block).size() == 1 && !flow.isHandler(block)) {
      learnFromBranch(flow.before(block).get(0), block);
    }
    int atStart = learnt.size();
    Instructions.of(block).forEach(this::visit);
    List<BasicBlock> afterAThrow = new ArrayList<>();
    for (BasicBlock below : dominated.getOrDefault(block, List.of())) {
      if (flow.endsBefore(block, below)) {
        walk(below);
      } else {
        afterAThrow.add(below);
      }
    }
    forgetAllBut(atStart);
    afterAThrow.forEach(this::walk);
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
    if (from.getLastInstruction() instanceof BranchingInstruction branch
        && testsForNull(branch)
        && !branch.getConsequent().equals(branch.getAlternative())
        && to.equals(
            branch.getCondition() == BranchingCondition.NULL
                ? branch.getAlternative()
                : branch.getConsequent())) {
      learn(new NotNull(branch.getOperand()));
    }
  }

  private static boolean testsForNull(BranchingInstruction branch) {
    return branch.getCondition() == BranchingCondition.NULL
        || branch.getCondition() == BranchingCondition.NOT_NULL;
  }

  private void visit(Instruction instruction) {
    Operation operation = operations.of(instruction);
    Variable result = Instructions.result(instruction);
    if (operation != null) {
      visit((InvokeInstruction) instruction, operation);
    } else if (instruction instanceof InitClassInstruction initialise) {
      dropIf(!learn(new Initialised(initialise.getClassName())), instruction);
    } else if (instruction instanceof GetFieldInstruction read && read.getInstance() != null) {
      dropIf(
          !learn(new NotNull(read.getInstance())) && uses[read.getReceiver().getIndex()] == 0,
          read);
    } else if (instruction instanceof BranchingInstruction branch && testsForNull(branch)) {
      boolean isNull =
          definitions[branch.getOperand().getIndex()] instanceof NullConstantInstruction;
      if (isNull || facts.contains(new NotNull(branch.getOperand()))) {
        decided.put(branch, isNull == (branch.getCondition() == BranchingCondition.NULL));
      }
    } else {
      boolean makesObject =
          ExactClasses.madeBy(instruction) != null
              || instruction instanceof ConstructArrayInstruction
              || instruction instanceof StringConstantInstruction;
      Variable notNull = makesObject ? result : dereferenced(instruction);
      if (notNull != null) {
        learn(new NotNull(notNull));
      }
    }
  }

  private void visit(InvokeInstruction call, Operation operation) {
    List<? extends Variable> operands = call.getArguments();
    if (operation.equals(Operation.NULL_CHECK)) {
      dropIf(!learn(new NotNull(operands.get(0))), call);
    } else if (operation instanceof Operation.Inline inline && inline.replacesNull()) {
      if (call.getReceiver() != null && facts.contains(new NotNull(operands.get(0)))) {
        Instructions.replace(call, Instructions.assign(call.getReceiver(), operands.get(0)));
        changed = true;
      }
    } else if (CheckedOperations.checksIndex(operation)
        && !learn(new InBounds(operands.get(0), operands.get(1)))) {
      CheckedOperations.dropIndexCheck(operations, call);
      changed = true;
    }
  }

  private void dropIf(boolean needless, Instruction instruction) {
    if (needless) {
      instruction.delete();
      changed = true;
    }
  }
}
