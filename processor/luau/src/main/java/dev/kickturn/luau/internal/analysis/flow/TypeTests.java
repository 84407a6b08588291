package dev.kickturn.luau.internal.analysis.flow;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.IsInstanceInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/** The branches of one method that ask what an object is. */
final class TypeTests {
  private static final MethodReference IS_ARRAY =
      new MethodReference(Class.class, "isArray", boolean.class);

  /**
   * An {@code instanceof}, a comparison with null, or {@code getClass().isArray()}.
   *
   * @param type null for any array
   */
  record Test(Variable subject, @Nullable ValueType type, BasicBlock yes, BasicBlock no) {}

  private final @Nullable Instruction[] definitions;
  private final Map<Instruction, Test> tests = new HashMap<>();
  private final Set<Variable> subjects;

  /** Only a library's branches are told apart. */
  TypeTests(Program program, boolean isLibrary) {
    definitions = Instructions.definitions(program);
    for (BasicBlock block : program.getBasicBlocks()) {
      if (isLibrary && block.getLastInstruction() instanceof BranchingInstruction branch) {
        tests.computeIfAbsent(branch, absent -> read(branch));
      }
    }
    subjects = tests.values().stream().map(Test::subject).collect(Collectors.toSet());
  }

  @Nullable Test at(Instruction jump) {
    return tests.get(jump);
  }

  Set<Variable> subjects() {
    return subjects;
  }

  /** The variable that this one is a copy of, or else itself. */
  Variable original(Variable variable) {
    Instruction definition = definitions[variable.getIndex()];
    if (definition instanceof AssignInstruction copy) {
      return original(copy.getAssignee());
    } else if (definition instanceof NullCheckInstruction check) {
      return original(check.getValue());
    }
    return definition instanceof UnwrapArrayInstruction it ? original(it.getArray()) : variable;
  }

  private @Nullable Test read(BranchingInstruction branch) {
    BranchingCondition condition = branch.getCondition();
    boolean negated = condition == BranchingCondition.EQUAL || condition == BranchingCondition.NULL;
    BasicBlock yes = negated ? branch.getAlternative() : branch.getConsequent();
    BasicBlock no = negated ? branch.getConsequent() : branch.getAlternative();
    if (condition == BranchingCondition.NULL || condition == BranchingCondition.NOT_NULL) {
      return new Test(original(branch.getOperand()), ValueType.parse(Object.class), yes, no);
    } else if (condition != BranchingCondition.EQUAL && condition != BranchingCondition.NOT_EQUAL) {
      return null;
    }
    Instruction question = definitionOf(branch.getOperand());
    if (question instanceof IsInstanceInstruction test) {
      return new Test(original(test.getValue()), test.getType(), yes, no);
    }
    return question instanceof InvokeInstruction call
            && call.getMethod().equals(IS_ARRAY)
            && definitionOf(call.getInstance()) instanceof InvokeInstruction getClass
            && getClass.getInstance() != null
            && getClass.getMethod().getDescriptor().toString().equals("getClass()Ljava/lang/Class;")
        ? new Test(original(getClass.getInstance()), null, yes, no)
        : null;
  }

  private @Nullable Instruction definitionOf(Variable variable) {
    return definitions[original(variable).getIndex()];
  }
}
