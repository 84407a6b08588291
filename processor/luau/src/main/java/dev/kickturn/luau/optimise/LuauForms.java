package dev.kickturn.luau.optimise;

import dev.kickturn.luau.analysis.Analysis;
import dev.kickturn.luau.text.Template;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** The last pass: it shapes a method so that the decompiler's output suits Luau. */
final class LuauForms {
  /** With the locals, this stays well under a function's 255 registers. */
  private static final int MOST_REGISTERS_IN_AN_EXPRESSION = 70;

  /** Luau stores the items of a table constructor in batches of this many. */
  private static final int TABLE_BATCH = 16;

  private final Analysis analysis;
  private final Operations operations;
  private final Program program;

  LuauForms(Analysis analysis, Operations operations, Program program) {
    this.analysis = analysis;
    this.operations = operations;
    this.program = program;
  }

  static boolean isComparison(BinaryInstruction binary) {
    return binary.getOperation() == BinaryOperation.COMPARE_LESS
        || binary.getOperation() == BinaryOperation.COMPARE_GREATER;
  }

  void apply(MethodReader method) {
    @Nullable Instruction[] definitions = Instructions.definitions(program);
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof BranchingInstruction branch) {
        compareFloatsInPlace(branch, definitions[branch.getOperand().getIndex()]);
      } else if (instruction instanceof ExitInstruction exit && method.getName().equals("<init>")) {
        exit.setValueToReturn(program.variableAt(0)); // So that `new` is one expression.
      } else if (Operation.NULL_CHECK.equals(operations.of(instruction))) {
        leaveCheckToLuau(instruction);
      }
    }
    Simplifier.simplify(program, operations::isPure);
    Instructions.of(program).forEach(this::keepOperandsInLocals);
    limitExpressionDepth();
  }

  /** The decompiler inverts comparisons freely, which is wrong when an operand is NaN. */
  private void compareFloatsInPlace(BranchingInstruction branch, @Nullable Instruction definition) {
    if (!(definition instanceof BinaryInstruction compare)
        || !isComparison(compare)
        || compare.getOperandType() == NumericOperandType.INT
        || compare.getOperandType() == NumericOperandType.LONG) {
      return;
    }
    boolean nanIsLess = compare.getOperation() == BinaryOperation.COMPARE_LESS;
    String condition =
        switch (branch.getCondition()) {
          case EQUAL -> "$0==$1";
          case NOT_EQUAL -> "$0~=$1";
          case LESS -> nanIsLess ? "not($0>=$1)" : "$0<$1";
          case LESS_OR_EQUAL -> nanIsLess ? "not($0>$1)" : "$0<=$1";
          case GREATER -> nanIsLess ? "$0>$1" : "not($0<=$1)";
          case GREATER_OR_EQUAL -> nanIsLess ? "$0>=$1" : "not($0<$1)";
          case NULL, NOT_NULL -> throw new IllegalStateException("A comparison is no object");
        };
    boolean negated = condition.startsWith("not");
    Variable holds = program.createVariable();
    Instructions.insertBefore(
        compare,
        operations.call(
            new Operation.Inline(
                negated ? condition.substring(4, condition.length() - 1) : condition, true),
            ValueType.BOOLEAN,
            holds,
            compare.getFirstOperand(),
            compare.getSecondOperand()));
    BranchingInstruction replacement =
        new BranchingInstruction(negated ? BranchingCondition.EQUAL : BranchingCondition.NOT_EQUAL);
    replacement.setOperand(holds);
    replacement.setConsequent(branch.getConsequent());
    replacement.setAlternative(branch.getAlternative());
    Instructions.replace(branch, replacement);
  }

  /** Indexing nil fails by itself, so a check is free if the next thing done is to index. */
  private void leaveCheckToLuau(Instruction check) {
    Variable value = Instructions.uses(check).get(0);
    if (check.getNext() instanceof InvokeInstruction call
        && value.equals(call.getInstance())
        && isInMethodTable(analysis.method(call.getMethod()))) {
      call.setType(InvocationType.VIRTUAL);
    }
    for (Instruction next = check.getNext(); next != null; next = next.getNext()) {
      // A read of `this` may be dropped as unused, but `this` is never checked.
      if (value.equals(KnownFacts.dereferenced(next))) {
        next.setLocation(check.getLocation());
        check.delete();
        return;
      }
      if (!Simplifier.isConstant(next) && !(next instanceof GetFieldInstruction)) {
        return;
      }
    }
  }

  private boolean isInMethodTable(MethodReader method) {
    return method.getLevel() != AccessLevel.PRIVATE
        && !analysis.isSubtype(
            ValueType.parse(String.class), ValueType.object(method.getOwnerName()));
  }

  /**
   * A template that names an operand twice is inlined only if its operands are locals. That is
   * faster but longer, so it is arranged for the author's code and not for the library's.
   */
  private void keepOperandsInLocals(Instruction instruction) {
    Operation operation = operations.of(instruction);
    boolean repeatsOperands =
        operation instanceof Operation.Cast
            || (operation instanceof Operation.Inline inline
                && !Template.of(inline.template())
                    .evaluatesOnceInOrder(Instructions.uses(instruction).size()));
    Instruction before = instruction.getPrevious();
    while (before != null && Simplifier.isConstant(before)) {
      before = before.getPrevious();
    }
    Variable foldable = before == null ? null : Instructions.result(before);
    if (repeatsOperands
        && !Optimiser.NOWHERE.equals(instruction.getLocation())
        && foldable != null
        && Instructions.uses(instruction).contains(foldable)) {
      Instructions.insertBefore(instruction, operations.statement(Operation.BARRIER));
    }
  }

  private void limitExpressionDepth() {
    int[] registers = new int[program.variableCount()];
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Phi phi : block.getPhis()) {
        registers[phi.getReceiver().getIndex()] =
            1
                + phi.getIncomings().stream()
                    .mapToInt(it -> registers[it.getValue().getIndex()])
                    .max()
                    .orElse(0);
      }
      for (Instruction instruction : Instructions.of(block)) {
        boolean table = operations.of(instruction) instanceof Operation.ArrayOf;
        List<Variable> operands = Instructions.uses(instruction);
        int needed = 0;
        for (int i = 0; i < operands.size(); i++) {
          int before = table ? Math.min(i, TABLE_BATCH) : i;
          needed = Math.max(needed, 2 + before + registers[operands.get(i).getIndex()]);
        }
        if (needed > MOST_REGISTERS_IN_AN_EXPRESSION) {
          Instructions.insertBefore(instruction, operations.statement(Operation.BARRIER));
          needed = 2 + (table ? TABLE_BATCH : operands.size());
        }
        Variable result = Instructions.result(instruction);
        if (result != null) {
          registers[result.getIndex()] = needed;
        }
      }
    }
  }
}
