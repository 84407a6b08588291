package dev.kickturn.luau.internal.analysis.flow;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.CloneArrayInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** What each instruction does with objects, in one run of a method. */
final class InstructionFlow {
  private static final ValueType STRING = ValueType.parse(String.class);

  private final ObjectFlow flow;
  private final Heap heap;
  private final MethodFlow method;
  private final Instruction instruction;

  /** For whose sake the standard library does what this instruction asks of it. */
  private final @Nullable Instruction client;

  InstructionFlow(
      ObjectFlow flow, MethodFlow method, Instruction instruction, @Nullable Instruction client) {
    this.flow = flow;
    this.method = method;
    this.instruction = instruction;
    this.client = client;
    heap = flow.heap;
  }

  void follow() {
    if (instruction instanceof InvokeInstruction it) {
      call(it);
    } else if (instruction instanceof GetFieldInstruction it) {
      Holder target = held(it.getReceiver());
      if (it.getFieldType().equals(STRING)) {
        // No instruction writes a constant.
        make(STRING, target);
      } else if (!(it.getFieldType() instanceof ValueType.Primitive)) {
        withField(it.getInstance(), it.getField(), field -> field.flowTo(target));
      }
    } else if (instruction instanceof PutFieldInstruction it) {
      withField(it.getInstance(), it.getField(), held(it.getValue())::flowTo);
    } else if (instruction instanceof GetElementInstruction it) {
      held(it.getArray()).forEach(array -> heap.items(array).flowTo(held(it.getReceiver())));
    } else if (instruction instanceof PutElementInstruction it) {
      held(it.getArray()).forEach(array -> held(it.getValue()).flowTo(heap.items(array)));
    } else if (instruction instanceof CastInstruction it) {
      held(it.getValue()).flowTo(held(it.getReceiver()), object -> survives(object, it));
    } else if (instruction instanceof CloneArrayInstruction it) {
      held(it.getArray()).flowTo(held(it.getReceiver()));
    } else if (instruction instanceof ExitInstruction it && it.getValueToReturn() != null) {
      held(it.getValueToReturn()).flowTo(method.result);
    } else {
      followAllocation();
    }
  }

  private void followAllocation() {
    if (instruction instanceof ConstructInstruction it) {
      make(ValueType.object(it.getType()), held(it.getReceiver()));
    } else if (instruction instanceof ConstructArrayInstruction it) {
      make(ValueType.arrayOf(it.getItemType()), held(it.getReceiver()));
    } else if (instruction instanceof ConstructMultiArrayInstruction it) {
      Holder target = held(it.getReceiver());
      ValueType type = it.getItemType();
      for (int i = 0; i < it.getDimensions().size(); i++) {
        target = heap.items(make(type, target));
        type = ((ValueType.Array) type).getItemType();
      }
    } else if (instruction instanceof StringConstantInstruction it) {
      make(STRING, held(it.getReceiver()));
    } else if (instruction instanceof ClassConstantInstruction it) {
      make(ValueType.parse(Class.class), held(it.getReceiver()));
    }
  }

  private Allocation make(ValueType type, Holder target) {
    Allocation object =
        flow.isContainer(type)
            ? new Allocation(type, instruction, client)
            : Allocation.anywhere(type);
    heap.make(object, target);
    return object;
  }

  /** A plain Object may be a value of Luau's, which is cast to whatever it is known to be. */
  private boolean survives(Allocation object, CastInstruction cast) {
    return cast.isWeak()
        || object.type().isObject(Object.class)
        || flow.isInstance(object, cast.getTargetType());
  }

  private void withField(@Nullable Variable owner, FieldReference named, Consumer<Holder> use) {
    FieldReference field = flow.declaration(named);
    if (owner == null) {
      use.accept(heap.field(null, field));
    } else {
      held(owner).forEach(object -> use.accept(heap.field(object, field)));
    }
  }

  private void call(InvokeInstruction call) {
    MethodReference named = call.getMethod();
    if (call.getInstance() == null) {
      pass(call, null, flow.enter(flow.implementation(named), client, call));
      return;
    }
    MethodReader declared = flow.implementation(named);
    boolean isBound =
        call.getType() == InvocationType.SPECIAL
            || (declared != null && declared.getLevel() == AccessLevel.PRIVATE);
    held(call.getInstance())
        .forEach(
            object -> {
              if (flow.isInstance(object, ValueType.object(named.getClassName()))) {
                MethodReference own =
                    new MethodReference(object.className(), named.getDescriptor());
                MethodReader target = isBound ? declared : flow.implementation(own);
                pass(
                    call,
                    object,
                    flow.enter(target, object.site() == null ? null : client, object));
              }
            });
  }

  private void pass(
      InvokeInstruction call, @Nullable Allocation self, @Nullable MethodFlow callee) {
    if (callee == null) {
      if (call.getReceiver() != null) {
        heap.receive(call.getMethod().getReturnType(), held(call.getReceiver()));
      }
      return;
    }
    if (self != null) {
      callee.parameter(0).add(self);
    }
    for (int i = 0; i < call.getArguments().size(); i++) {
      held(call.getArguments().get(i)).flowTo(callee.parameter(i + 1));
    }
    if (call.getReceiver() != null) {
      callee.result.flowTo(held(call.getReceiver()));
    }
  }

  private Holder held(Variable variable) {
    return method.held(variable, instruction.getBasicBlock());
  }
}
