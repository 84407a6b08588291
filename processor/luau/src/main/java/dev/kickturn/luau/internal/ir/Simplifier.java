package dev.kickturn.luau.internal.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.model.BasicBlock;
import org.teavm.model.Incoming;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastIntegerInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.IsInstanceInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.util.InstructionVariableMapper;

/** Removes copies, and values that nothing uses. */
public final class Simplifier {
  /** The class that owns the made-up methods of operations without any effect. */
  public static final String ARITHMETIC = "<arithmetic>";

  private final Program program;
  private final Predicate<Instruction> droppable;
  private final Map<Variable, Variable> copies = new HashMap<>();

  private Simplifier(Program program, Predicate<Instruction> droppable) {
    this.program = program;
    this.droppable = droppable;
  }

  /** For a program in which a read of a static field still stands for initialising its class. */
  public static void removeCopies(Program program) {
    new Simplifier(program, AssignInstruction.class::isInstance).run();
  }

  public static void simplify(Program program, Predicate<InvokeInstruction> pureCalls) {
    new Simplifier(program, instruction -> isPure(instruction, pureCalls)).run();
  }

  public static boolean isConstant(Instruction instruction) {
    return instruction instanceof IntegerConstantInstruction
        || instruction instanceof StringConstantInstruction
        || instruction instanceof NullConstantInstruction
        || instruction instanceof DoubleConstantInstruction
        || instruction instanceof LongConstantInstruction
        || instruction instanceof FloatConstantInstruction
        || instruction instanceof ClassConstantInstruction;
  }

  /** Whether its result depends on its operands alone, and it surely does not throw. */
  public static boolean isArithmetic(Instruction instruction) {
    if (instruction instanceof BinaryInstruction binary) {
      return binary.getOperation() != BinaryOperation.DIVIDE
          && binary.getOperation() != BinaryOperation.MODULO;
    }
    if (instruction instanceof InvokeInstruction call) {
      return call.getMethod().getClassName().equals(ARITHMETIC);
    }
    return isConstant(instruction)
        || instruction instanceof AssignInstruction
        || instruction instanceof NegateInstruction
        || instruction instanceof CastNumberInstruction
        || instruction instanceof CastIntegerInstruction
        || instruction instanceof IsInstanceInstruction;
  }

  private void run() {
    propagateCopies();
    removeUnused();
  }

  /**
   * A handler's phis are left alone: where their values are assigned says which of them the handler
   * sees when the block before it is cut short.
   */
  private void propagateCopies() {
    Set<BasicBlock> handlers = new HashSet<>();
    program
        .getBasicBlocks()
        .forEach(block -> block.getTryCatchBlocks().forEach(it -> handlers.add(it.getHandler())));
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof AssignInstruction assign) {
        copies.put(assign.getReceiver(), assign.getAssignee());
      }
    }
    // A phi that only copies may show that another does.
    int known;
    do {
      known = copies.size();
      for (BasicBlock block : program.getBasicBlocks()) {
        if (!handlers.contains(block)) {
          block.getPhis().forEach(this::noteIfCopy);
        }
      }
    } while (copies.size() > known);
    if (copies.isEmpty()) {
      return;
    }
    passNamesOn();
    InstructionVariableMapper mapper = new InstructionVariableMapper(this::original);
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Instruction instruction : block) {
        if (instruction instanceof AssignInstruction assign) {
          assign.setAssignee(original(assign.getAssignee()));
        } else {
          instruction.acceptVisitor(mapper);
        }
      }
      for (Phi phi : handlers.contains(block) ? List.<Phi>of() : block.getPhis()) {
        phi.getIncomings().forEach(incoming -> incoming.setValue(original(incoming.getValue())));
      }
    }
  }

  /** The author's name for a value is on the copy that stores it in a local. */
  private void passNamesOn() {
    for (int index = 0; index < program.variableCount(); index++) {
      Variable copy = program.variableAt(index);
      if (copy.getDebugName() != null && original(copy).getDebugName() == null) {
        original(copy).setDebugName(copy.getDebugName());
      }
    }
  }

  private void noteIfCopy(Phi phi) {
    Set<Variable> values = new HashSet<>();
    phi.getIncomings().forEach(incoming -> values.add(original(incoming.getValue())));
    values.remove(phi.getReceiver());
    if (values.size() == 1) {
      copies.putIfAbsent(phi.getReceiver(), values.iterator().next());
    }
  }

  private Variable original(Variable variable) {
    Variable copied = copies.get(variable);
    return copied == null ? variable : original(copied);
  }

  private void removeUnused() {
    BitSet used = usedVariables();
    for (BasicBlock block : program.getBasicBlocks()) {
      block.getPhis().removeIf(phi -> !used.get(phi.getReceiver().getIndex()));
      for (Instruction instruction : Instructions.of(block)) {
        Variable result = Instructions.result(instruction);
        boolean unused = result == null || !used.get(result.getIndex());
        if (unused && droppable.test(instruction)) {
          instruction.delete();
        } else if (unused && instruction instanceof InvokeInstruction call) {
          call.setReceiver(null);
        }
      }
    }
  }

  private BitSet usedVariables() {
    List<List<Variable>> operands =
        new ArrayList<>(Collections.nCopies(program.variableCount(), List.of()));
    Deque<Variable> pending = new ArrayDeque<>();
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Phi phi : block.getPhis()) {
        operands.set(
            phi.getReceiver().getIndex(),
            phi.getIncomings().stream().map(Incoming::getValue).toList());
      }
      for (Instruction instruction : block) {
        if (!droppable.test(instruction)) {
          pending.addAll(Instructions.uses(instruction));
          continue;
        }
        Variable result = Instructions.result(instruction);
        if (result != null) {
          operands.set(result.getIndex(), Instructions.uses(instruction));
        }
      }
    }
    BitSet used = new BitSet();
    while (!pending.isEmpty()) {
      Variable variable = pending.remove();
      if (!used.get(variable.getIndex())) {
        used.set(variable.getIndex());
        pending.addAll(operands.get(variable.getIndex()));
      }
    }
    return used;
  }

  private static boolean isPure(Instruction instruction, Predicate<InvokeInstruction> pureCalls) {
    if (instruction instanceof GetFieldInstruction read) {
      // Variable 0 is `this`.
      return read.getInstance() == null || read.getInstance().getIndex() == 0;
    }
    if (instruction instanceof InvokeInstruction call) {
      return pureCalls.test(call);
    }
    return isArithmetic(instruction);
  }
}
