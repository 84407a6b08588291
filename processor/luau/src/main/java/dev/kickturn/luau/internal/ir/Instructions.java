package dev.kickturn.luau.internal.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Incoming;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.DefinitionExtractor;
import org.teavm.model.util.TransitionExtractor;
import org.teavm.model.util.UsageExtractor;

/** Makes and inspects TeaVM's instructions, which are beans. */
public final class Instructions {
  private Instructions() {}

  /**
   * Has an instruction use a missing class of this name, which is refused only if it is reached.
   */
  public static void refuseIfReached(Instruction instruction, String name) {
    InitClassInstruction use = new InitClassInstruction();
    use.setClassName(name);
    use.setLocation(instruction.getLocation());
    instruction.insertPrevious(use);
  }

  /** A snapshot, so that the caller may change the program while it goes through them. */
  public static List<Instruction> of(Program program) {
    List<Instruction> all = new ArrayList<>();
    program.getBasicBlocks().forEach(block -> block.forEach(all::add));
    return all;
  }

  public static List<Instruction> of(BasicBlock block) {
    List<Instruction> all = new ArrayList<>();
    block.forEach(all::add);
    return all;
  }

  /** The blocks that it jumps to, without its handlers. */
  public static List<BasicBlock> successors(BasicBlock block) {
    TransitionExtractor extractor = new TransitionExtractor();
    if (block.getLastInstruction() != null) {
      block.getLastInstruction().acceptVisitor(extractor);
    }
    return extractor.getTargets() == null ? List.of() : List.of(extractor.getTargets());
  }

  /** A static call. */
  public static InvokeInstruction call(
      @Nullable Variable result, MethodReference method, Variable... arguments) {
    InvokeInstruction call = new InvokeInstruction();
    call.setType(InvocationType.SPECIAL);
    call.setReceiver(result);
    call.setMethod(method);
    call.setArguments(arguments);
    return call;
  }

  /** A direct call of an instance method that returns nothing. */
  public static InvokeInstruction callOn(
      Variable self, MethodReference method, Variable... arguments) {
    InvokeInstruction call = call(null, method, arguments);
    call.setInstance(self);
    return call;
  }

  public static void replace(Instruction old, Instruction replacement) {
    replacement.setLocation(old.getLocation());
    old.replace(replacement);
  }

  public static void insertBefore(Instruction next, Instruction added) {
    added.setLocation(next.getLocation());
    next.insertPrevious(added);
  }

  public static AssignInstruction assign(Variable target, Variable value) {
    AssignInstruction assign = new AssignInstruction();
    assign.setReceiver(target);
    assign.setAssignee(value);
    return assign;
  }

  public static IntegerConstantInstruction constant(Variable target, int value) {
    IntegerConstantInstruction constant = new IntegerConstantInstruction();
    constant.setReceiver(target);
    constant.setConstant(value);
    return constant;
  }

  public static boolean defines(BasicBlock block, Variable variable) {
    return variable.equals(block.getExceptionVariable())
        || block.getPhis().stream().anyMatch(phi -> phi.getReceiver().equals(variable))
        || of(block).stream().anyMatch(instruction -> variable.equals(result(instruction)));
  }

  public static List<Variable> uses(Instruction instruction) {
    UsageExtractor extractor = new UsageExtractor();
    instruction.acceptVisitor(extractor);
    return List.of(extractor.getUsedVariables());
  }

  /** Its uses, with a call's object before the arguments. */
  public static List<Variable> operands(Instruction instruction) {
    List<Variable> operands = new ArrayList<>(uses(instruction));
    if (instruction instanceof InvokeInstruction call && call.getInstance() != null) {
      Collections.rotate(operands, 1);
    }
    return operands;
  }

  public static @Nullable Variable result(Instruction instruction) {
    DefinitionExtractor extractor = new DefinitionExtractor();
    instruction.acceptVisitor(extractor);
    Variable[] defined = extractor.getDefinedVariables();
    return defined.length == 0 ? null : defined[0];
  }

  /** The instruction that defines each variable, by index; null for a parameter or a phi. */
  public static @Nullable Instruction[] definitions(Program program) {
    @Nullable Instruction[] definitions = new Instruction[program.variableCount()];
    for (Instruction instruction : of(program)) {
      Variable result = result(instruction);
      if (result != null) {
        definitions[result.getIndex()] = instruction;
      }
    }
    return definitions;
  }

  public static @Nullable Integer intConstant(
      @Nullable Instruction[] definitions, Variable variable) {
    return variable.getIndex() < definitions.length
            && definitions[variable.getIndex()] instanceof IntegerConstantInstruction constant
        ? constant.getConstant()
        : null;
  }

  public static boolean isComparison(BinaryInstruction binary) {
    return binary.getOperation() == BinaryOperation.COMPARE_LESS
        || binary.getOperation() == BinaryOperation.COMPARE_GREATER;
  }

  public static boolean hasTryBlocks(Program program) {
    for (BasicBlock block : program.getBasicBlocks()) {
      if (!block.getTryCatchBlocks().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  public static Incoming incoming(BasicBlock source, Variable value) {
    Incoming incoming = new Incoming();
    incoming.setSource(source);
    incoming.setValue(value);
    return incoming;
  }

  /** How often each variable is used, by index. */
  public static int[] useCounts(Program program) {
    int[] counts = new int[program.variableCount()];
    for (BasicBlock block : program.getBasicBlocks()) {
      block
          .getPhis()
          .forEach(phi -> phi.getIncomings().forEach(it -> counts[it.getValue().getIndex()]++));
      block.forEach(instruction -> uses(instruction).forEach(used -> counts[used.getIndex()]++));
    }
    return counts;
  }
}
