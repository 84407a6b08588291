package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Leaves values unboxed where nothing can tell. A box has one field, which is its value. */
final class Boxes {
  /** Its result is a variable of its own, so that no pass computes with what may still be null. */
  private static final Operation NOT_NULL =
      new Operation.Inline("$0 or throwNullPointer()", Effect.ACTS);

  private Boxes() {}

  /** Whether it is one of the calls of {@code valueOf} that the language boxes with. */
  static boolean isBoxing(@Nullable Instruction instruction) {
    if (!(instruction instanceof InvokeInstruction call)) {
      return false;
    }
    MethodReference method = call.getMethod();
    return method.getName().equals("valueOf")
        && method.getClassName().startsWith("java.lang.")
        && !method.getClassName().equals(String.class.getName())
        && method.parameterCount() == 1
        && method.parameterType(0) instanceof ValueType.Primitive;
  }

  static boolean run(Body body) {
    List<Instruction> all = Instructions.of(body.program());
    if (all.stream().noneMatch(Boxes::isBoxing)) {
      return false;
    }
    @Nullable Instruction[] definitions = Instructions.definitions(body.program());
    BoxGroups groups = new BoxGroups(body);
    boolean changed = false;
    for (Instruction instruction : all) {
      if (instruction instanceof GetFieldInstruction read && read.getInstance() != null) {
        changed |= unbox(body, read, definitions[read.getInstance().getIndex()], groups);
      } else if (instruction instanceof InvokeInstruction call) {
        changed |= improve(body, call, groups);
      }
    }
    return changed;
  }

  private static boolean unbox(
      Body body, GetFieldInstruction read, @Nullable Instruction origin, BoxGroups groups) {
    BoxGroups.Group group = groups.of(read.getInstance());
    Variable value;
    if (origin instanceof InvokeInstruction box && isBoxing(box)) {
      value = box.getArguments().get(0);
    } else if (group == null || group.needsBoxes()) {
      return false;
    } else if (group.mayHoldNull()) {
      Instruction check = read.getPrevious();
      if (Operation.NULL_CHECK.equals(body.operations().of(check))
          && Instructions.uses(check).contains(read.getInstance())) {
        read.setLocation(check.getLocation());
        check.delete();
      }
      Instructions.replace(
          read,
          body.operations()
              .call(NOT_NULL, Operations.OBJECT, read.getReceiver(), read.getInstance()));
      return true;
    } else {
      value = read.getInstance();
    }
    Instructions.replace(read, Instructions.assign(read.getReceiver(), value));
    return true;
  }

  private static boolean improve(Body body, InvokeInstruction call, BoxGroups groups) {
    List<Variable> operands = Instructions.operands(call);
    if (isBoxing(call)) {
      BoxGroups.Group made = groups.of(call.getReceiver());
      if (made == null || made.needsBoxes()) {
        return false;
      }
      Instructions.replace(call, Instructions.assign(call.getReceiver(), operands.get(0)));
      return true;
    }
    BoxGroups.Group used = operands.isEmpty() ? null : groups.of(operands.get(0));
    if (used != null
        && !used.mayHoldNull()
        && Operation.NULL_CHECK.equals(body.operations().of(call))) {
      call.delete();
      return true;
    }
    boolean checksNull = call.getType() == InvocationType.VIRTUAL;
    if (used == null || !ExactClasses.settle(body, call, operands.get(0), used.boxClass())) {
      return false;
    }
    if (checksNull) {
      Instructions.insertBefore(
          call, body.operations().statement(Operation.NULL_CHECK, operands.get(0)));
    }
    return true;
  }
}
