package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullConstantInstruction;

/**
 * Finds the variables that can hold nothing but null and the boxes which the method itself makes,
 * of one class. Boxes are followed through phis, and through arrays that never leave the method.
 */
final class BoxGroups {
  private final Operations operations;
  private final @Nullable Instruction[] definitions;

  /** Each variable's group. An array's variable stands for its items, under {@link Items}. */
  private final Map<Object, Group> groups = new HashMap<>();

  private record Items(Variable array) {}

  /** Variables between which a box may pass. */
  static final class Group {
    private final Set<Object> members = new HashSet<>();
    private final Set<String> classes = new HashSet<>();
    private final Set<String> fieldOwners = new HashSet<>();
    private boolean holdsOthers;
    private boolean needsBoxes;
    private boolean holdsNull;

    boolean mayHoldNull() {
      return holdsNull;
    }

    /** Whether anything is done with the boxes but to test for null and to take the value out. */
    boolean needsBoxes() {
      return needsBoxes || !classes.containsAll(fieldOwners);
    }

    String boxClass() {
      return classes.iterator().next();
    }
  }

  BoxGroups(Body body) {
    operations = body.operations();
    definitions = Instructions.definitions(body.program());
    for (int index = 0; index <= body.method().parameterCount(); index++) {
      group(body.program().variableAt(index)).holdsOthers = true;
    }
    for (BasicBlock block : body.program().getBasicBlocks()) {
      if (block.getExceptionVariable() != null) {
        group(block.getExceptionVariable()).holdsOthers = true;
      }
      for (Phi phi : block.getPhis()) {
        phi.getIncomings().forEach(it -> pass(it.getValue(), phi.getReceiver()));
      }
      block.forEach(this::note);
    }
  }

  /** Null unless the variable holds only boxes of one class, and perhaps null. */
  @Nullable Group of(@Nullable Variable variable) {
    Group group = groups.get(variable);
    return group == null || group.holdsOthers || group.classes.size() != 1 ? null : group;
  }

  private void note(Instruction instruction) {
    List<Variable> operands = Instructions.operands(instruction);
    Variable result = Instructions.result(instruction);
    Operation operation = operations.of(instruction);
    if (CheckedOperations.accessesItem(operation) && isNewArray(operands.get(0))) {
      group(new Items(operands.get(0))).holdsNull = true;
      if (operands.size() > 2) {
        pass(operands.get(2), new Items(operands.get(0)));
      } else if (result != null) {
        join(new Items(operands.get(0)), result);
      }
      return;
    }
    if (result != null && instruction instanceof InvokeInstruction call && Boxes.isBoxing(call)) {
      group(result).classes.add(call.getMethod().getClassName());
    } else if (result != null) {
      group(result).holdsOthers = true;
    }
    if (instruction instanceof GetFieldInstruction read && read.getInstance() != null) {
      group(read.getInstance()).fieldOwners.add(read.getField().getClassName());
    } else if (!Operation.NULL_CHECK.equals(operation)
        && !Operation.ARRAY_LENGTH.equals(operation)
        && !(instruction instanceof BranchingInstruction)) {
      for (Variable operand : operands) {
        group(operand).needsBoxes = true;
        lose(operand);
      }
    }
  }

  /** One null may stand for many that have nothing to do with each other. */
  private void pass(Variable value, Object holder) {
    lose(value);
    if (definitions[value.getIndex()] instanceof NullConstantInstruction) {
      group(holder).holdsNull = true;
    } else {
      join(value, holder);
    }
  }

  /** If it is an array, then others may now read and write its items. */
  private void lose(Variable variable) {
    if (isNewArray(variable)) {
      group(new Items(variable)).holdsOthers = true;
    }
  }

  /** An array of primitives starts with zeros, but no box ever gets into one. */
  private boolean isNewArray(Variable variable) {
    Instruction definition = definitions[variable.getIndex()];
    Operation operation = operations.of(definition);
    return definition instanceof ConstructArrayInstruction
        || (operation != null && operation.effect() == Effect.MAKES_EMPTY_ARRAY);
  }

  private void join(Object first, Object second) {
    boolean firstIsLarger = group(first).members.size() > group(second).members.size();
    Group kept = group(firstIsLarger ? first : second);
    Group other = group(firstIsLarger ? second : first);
    if (!kept.equals(other)) {
      kept.members.addAll(other.members);
      kept.classes.addAll(other.classes);
      kept.fieldOwners.addAll(other.fieldOwners);
      kept.holdsNull |= other.holdsNull;
      kept.holdsOthers |= other.holdsOthers;
      kept.needsBoxes |= other.needsBoxes;
      other.members.forEach(member -> groups.put(member, kept));
    }
  }

  private Group group(Object member) {
    Group group = groups.computeIfAbsent(member, unseen -> new Group());
    group.members.add(member);
    return group;
  }
}
