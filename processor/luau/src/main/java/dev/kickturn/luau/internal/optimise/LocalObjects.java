package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.model.BasicBlock;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/** Keeps the fields of an object that never leaves its variable, such as an iterator, in locals. */
final class LocalObjects {
  private final Program program;
  private final Flow flow;

  /** The objects, each with the fields that are read of it. */
  private final Map<Variable, Map<FieldReference, ValueType>> objects;

  private final Map<Slot, Variable> atStart = new HashMap<>();
  private final Map<Slot, Variable> written = new HashMap<>();

  private record Slot(BasicBlock block, Variable object, FieldReference field) {}

  private LocalObjects(Program program, Map<Variable, Map<FieldReference, ValueType>> objects) {
    this.program = program;
    this.objects = objects;
    flow = new Flow(program);
  }

  /** It leaves copies behind, and phis that only copy. */
  static boolean run(Body body) {
    Map<Variable, Map<FieldReference, ValueType>> objects = find(body.program());
    if (objects.isEmpty()) {
      return false;
    }
    LocalObjects pass = new LocalObjects(body.program(), objects);
    objects.keySet().removeIf(pass::isReadAfterUnknownWrites);
    pass.rewrite();
    return !objects.isEmpty();
  }

  private static Map<Variable, Map<FieldReference, ValueType>> find(Program program) {
    Map<Variable, Map<FieldReference, ValueType>> objects = new HashMap<>();
    List<Instruction> instructions = Instructions.of(program);
    for (Instruction instruction : instructions) {
      if (instruction instanceof ConstructInstruction construct) {
        objects.put(construct.getReceiver(), new LinkedHashMap<>());
      }
    }
    for (Instruction instruction : objects.isEmpty() ? List.<Instruction>of() : instructions) {
      if (instruction instanceof GetFieldInstruction read) {
        Map<FieldReference, ValueType> fields = objects.get(read.getInstance());
        if (fields != null) {
          fields.put(read.getField(), read.getFieldType());
        }
      } else if (instruction instanceof PutFieldInstruction write) {
        objects.remove(write.getValue());
      } else {
        Instructions.uses(instruction).forEach(objects::remove);
      }
    }
    for (BasicBlock block : program.getBasicBlocks()) {
      block
          .getPhis()
          .forEach(phi -> phi.getIncomings().forEach(it -> objects.remove(it.getValue())));
    }
    return objects;
  }

  /** A handler cannot tell how many of the writes in its try block have happened. */
  private boolean isReadAfterUnknownWrites(Variable object) {
    if (!Instructions.hasTryBlocks(program)) {
      return false;
    }
    List<BasicBlock> reading = new ArrayList<>();
    Set<BasicBlock> writing = new HashSet<>();
    BasicBlock home = null;
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof GetFieldInstruction it && object.equals(it.getInstance())) {
        reading.add(it.getBasicBlock());
      } else if (instruction instanceof PutFieldInstruction it && object.equals(it.getInstance())) {
        writing.add(it.getBasicBlock());
      } else if (object.equals(Instructions.result(instruction))) {
        home = instruction.getBasicBlock();
        writing.add(home);
      }
    }
    return flow.leadingTo(reading, home).stream()
        .filter(flow::isHandler)
        .anyMatch(handler -> !Collections.disjoint(writing, waysInto(handler)));
  }

  /** The blocks that may have run, at least in part, since the last that surely ran to its end. */
  private Set<BasicBlock> waysInto(BasicBlock handler) {
    Set<BasicBlock> ways = flow.leadingTo(flow.before(handler), flow.dominatorOf(handler));
    ways.addAll(flow.before(handler));
    if (!flow.dominatorOf(handler).getTryCatchBlocks().isEmpty()) {
      ways.add(flow.dominatorOf(handler));
    }
    return ways;
  }

  private void rewrite() {
    List<GetFieldInstruction> fromEarlierBlocks = new ArrayList<>();
    for (Instruction instruction : Instructions.of(program)) {
      BasicBlock block = instruction.getBasicBlock();
      if (instruction instanceof ConstructInstruction it && objects.containsKey(it.getReceiver())) {
        objects
            .get(it.getReceiver())
            .forEach(
                (field, type) ->
                    written.put(new Slot(block, it.getReceiver(), field), zero(type, it)));
        it.delete();
      } else if (instruction instanceof PutFieldInstruction it
          && objects.containsKey(it.getInstance())) {
        written.put(new Slot(block, it.getInstance(), it.getField()), it.getValue());
        it.delete();
      } else if (instruction instanceof GetFieldInstruction it
          && objects.containsKey(it.getInstance())) {
        Variable value = written.get(slotOf(it));
        if (value == null) {
          fromEarlierBlocks.add(it);
        } else {
          Instructions.replace(it, Instructions.assign(it.getReceiver(), value));
        }
      }
    }
    for (GetFieldInstruction read : fromEarlierBlocks) {
      Instructions.replace(
          read, Instructions.assign(read.getReceiver(), valueAtStart(slotOf(read))));
    }
  }

  /** Every way back leads to the block that makes the object, which writes all of its fields. */
  private Variable valueAtStart(Slot slot) {
    Variable known = atStart.get(slot);
    if (known != null) {
      return known;
    }
    if (flow.isHandler(slot.block())) {
      return valueAtEnd(flow.dominatorOf(slot.block()), slot);
    }
    Phi phi = new Phi();
    phi.setReceiver(program.createVariable());
    atStart.put(slot, phi.getReceiver());
    for (BasicBlock before : flow.before(slot.block())) {
      phi.getIncomings().add(Instructions.incoming(before, valueAtEnd(before, slot)));
    }
    slot.block().getPhis().add(phi);
    return phi.getReceiver();
  }

  private Variable valueAtEnd(BasicBlock block, Slot like) {
    Slot slot = new Slot(block, like.object(), like.field());
    Variable value = written.get(slot);
    return value != null ? value : valueAtStart(slot);
  }

  /** An int's zero serves for every primitive but a long, since Luau has one kind of number. */
  private Variable zero(ValueType type, Instruction next) {
    Variable zero = program.createVariable();
    if (type.equals(ValueType.LONG)) {
      LongConstantInstruction constant = new LongConstantInstruction();
      constant.setReceiver(zero);
      Instructions.insertBefore(next, constant);
    } else if (type instanceof ValueType.Primitive) {
      IntegerConstantInstruction constant = new IntegerConstantInstruction();
      constant.setReceiver(zero);
      Instructions.insertBefore(next, constant);
    } else {
      NullConstantInstruction constant = new NullConstantInstruction();
      constant.setReceiver(zero);
      Instructions.insertBefore(next, constant);
    }
    return zero;
  }

  private static Slot slotOf(GetFieldInstruction read) {
    return new Slot(read.getBasicBlock(), read.getInstance(), read.getField());
  }
}
