package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.CastIntegerDirection;
import org.teavm.model.instructions.CastIntegerInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** The numbers that each int can be, from how it is made and from the branches on the way. */
final class Ranges {
  /** A phi that has grown this often is taken to grow without end. */
  private static final int PATIENCE = 2;

  /** After that, these rounds find the limits that a loop's test sets. */
  private static final int NARROWING_ROUNDS = 2;

  private final Body body;
  private final Flow flow;
  private final @Nullable Instruction[] definitions;
  private final Map<Variable, Range> ranges = new HashMap<>();
  private final Map<Variable, Integer> growths = new HashMap<>();
  private final Map<Variable, List<Fact>> facts = new HashMap<>();

  /** It holds in every block that {@code from} dominates. */
  private record Fact(BasicBlock from, Comparison claim) {}

  /** Unless it {@code followsBranches}, it knows nothing of phis and of what was tested. */
  Ranges(Body body, Flow flow, boolean followsBranches) {
    this.body = body;
    this.flow = flow;
    definitions = Instructions.definitions(body.program());
    for (int index = 0; index < body.method().parameterCount(); index++) {
      ranges.put(
          body.program().variableAt(index + 1), Range.of(body.method().parameterType(index)));
    }
    if (!followsBranches) {
      flow.order().forEach(this::updateInstructions);
      return;
    }
    flow.order().forEach(this::learnFromBranchTo);
    boolean changed;
    do {
      changed = round(true);
    } while (changed);
    for (int round = 0; round < NARROWING_ROUNDS && !flow.loops().isEmpty(); round++) {
      round(false);
    }
  }

  /** The range of a variable, or of zero for null, where a block uses it. */
  Range at(@Nullable Variable variable, BasicBlock block) {
    Range range = anywhere(variable);
    for (Comparison claim : claimsOf(variable, block)) {
      range = claim.narrow(range, anywhere(claim.second()));
    }
    return range;
  }

  /** What is known in a block of how a variable compares to others. */
  List<Comparison> claimsOf(@Nullable Variable variable, BasicBlock block) {
    List<Fact> known = facts.get(variable);
    return known == null
        ? List.of()
        : known.stream().filter(it -> flow.dominates(it.from(), block)).map(Fact::claim).toList();
  }

  /** The orders that two ints can have in a block, as in {@link Comparison}. */
  int orders(Variable first, @Nullable Variable second, BasicBlock block) {
    Range difference =
        first.equals(second) ? Range.ZERO : at(first, block).minus(at(second, block));
    int orders =
        (difference.min() < 0 ? Comparison.LESS : 0)
            | (difference.holds(0) ? Comparison.EQUAL : 0)
            | (difference.max() > 0 ? Comparison.GREATER : 0);
    for (Comparison claim : claimsOf(first, block)) {
      orders &= Objects.equals(claim.second(), second) ? claim.orders() : Comparison.ANY;
    }
    return orders;
  }

  private Range anywhere(@Nullable Variable variable) {
    return variable == null ? Range.ZERO : ranges.getOrDefault(variable, Range.INT);
  }

  private void learnFromBranchTo(BasicBlock block) {
    List<BasicBlock> before = flow.before(block);
    if (before.size() == 1
        && !flow.isHandler(block)
        && before.get(0).getLastInstruction() instanceof BranchingInstruction branch
        && !branch.getConsequent().equals(branch.getAlternative())) {
      Comparison test = Comparison.of(branch, definitions);
      if (test != null) {
        Comparison claim = branch.getConsequent().equals(block) ? test : test.negated();
        learn(block, claim);
        learn(block, claim.mirrored());
      }
    }
  }

  private void learn(BasicBlock from, @Nullable Comparison claim) {
    if (claim != null) {
      facts.computeIfAbsent(claim.first(), none -> new ArrayList<>()).add(new Fact(from, claim));
    }
  }

  /** Returns whether a phi has changed, or may have been worked out from too little. */
  private boolean round(boolean growing) {
    boolean changed = false;
    Set<BasicBlock> seen = new HashSet<>();
    boolean first = growths.isEmpty();
    for (BasicBlock block : flow.order()) {
      for (Phi phi : block.getPhis()) {
        Range range =
            phi.getIncomings().stream()
                .filter(it -> !first || seen.contains(it.getSource()))
                .map(it -> at(it.getValue(), it.getSource()))
                .reduce(Range::or)
                .orElse(Range.INT);
        Variable result = phi.getReceiver();
        range = growing ? grown(result, range) : range;
        changed |= !range.equals(ranges.put(result, range));
      }
      updateInstructions(block);
      seen.add(block);
    }
    return changed;
  }

  private Range grown(Variable phi, Range next) {
    Range old = ranges.get(phi);
    if (old != null && next.isWithin(old)) {
      return old;
    }
    int count = growths.merge(phi, 1, Integer::sum);
    if (old == null || count <= PATIENCE) {
      return old == null ? next : old.or(next);
    }
    return new Range(
        next.min() < old.min() ? Integer.MIN_VALUE : old.min(),
        next.max() > old.max() ? Integer.MAX_VALUE : old.max());
  }

  private void updateInstructions(BasicBlock block) {
    for (Instruction instruction : block) {
      Variable result = Instructions.result(instruction);
      if (result != null) {
        ranges.put(result, rangeOf(instruction, block));
      }
    }
  }

  private Range rangeOf(Instruction instruction, BasicBlock block) {
    if (instruction instanceof IntegerConstantInstruction it) {
      return new Range(it.getConstant(), it.getConstant());
    } else if (instruction instanceof BinaryInstruction it
        && it.getOperandType() == NumericOperandType.INT) {
      return at(it.getFirstOperand(), block)
          .apply(it.getOperation(), at(it.getSecondOperand(), block));
    } else if (instruction instanceof NegateInstruction it
        && it.getOperandType() == NumericOperandType.INT) {
      return Range.ZERO.apply(BinaryOperation.SUBTRACT, at(it.getOperand(), block));
    } else if (instruction instanceof CastIntegerInstruction it) {
      Range value = at(it.getValue(), block);
      return it.getDirection() == CastIntegerDirection.TO_INTEGER
          ? value
          : value.wrappedTo(Range.of(it.getTargetType()));
    } else if (instruction instanceof GetFieldInstruction it) {
      return Range.of(it.getFieldType());
    }
    return instruction instanceof InvokeInstruction call ? resultOf(call, block) : Range.INT;
  }

  private Range resultOf(InvokeInstruction call, BasicBlock block) {
    Operation operation = body.operations().of(call);
    if (Operation.ARRAY_LENGTH.equals(operation)) {
      return Range.NOT_NEGATIVE;
    } else if (operation != null && call.getArguments().size() == 2) {
      Range left = at(call.getArguments().get(0), block);
      Range right = at(call.getArguments().get(1), block);
      if (call.getMethod().getReturnType().equals(ValueType.INTEGER)) {
        if (operation.equals(Operation.INT_DIVIDE)) {
          return left.apply(BinaryOperation.DIVIDE, right);
        } else if (operation.equals(Operation.INT_REMAINDER)) {
          return left.apply(BinaryOperation.MODULO, right);
        } else if (operation.equals(Operation.SUM_IN_RANGE)) {
          return Range.INT.and(left.plus(right));
        } else if (operation.equals(Operation.DIFFERENCE_IN_RANGE)) {
          return Range.INT.and(left.minus(right));
        }
      }
    }
    return Range.of(call.getMethod().getReturnType());
  }
}
