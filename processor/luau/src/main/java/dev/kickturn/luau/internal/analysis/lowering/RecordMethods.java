package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.classlib.internal.Components;
import java.util.ArrayList;
import java.util.List;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.BasicBlock;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ConditionEmitter;
import org.teavm.model.emit.PhiEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** A record's implicit methods, with the JDK's results. TeaVM's differ in hash codes and on NaN. */
final class RecordMethods implements BootstrapMethodSubstitutor {
  @Override
  public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter emitter) {
    List<RuntimeConstant> constants = site.getBootstrapArguments();
    ValueType type = constants.get(0).getValueType();
    List<MethodHandle> components =
        constants.stream().skip(2).map(RuntimeConstant::getMethodHandle).toList();
    ValueEmitter self = site.getArguments().get(0);
    return switch (site.getCalledMethod().getName()) {
      case "equals" -> equal(emitter, type, components, self, site.getArguments().get(1));
      case "hashCode" -> hash(emitter, components, self);
      default -> describe(emitter, type, components, self);
    };
  }

  private static ValueEmitter equal(
      ProgramEmitter emitter,
      ValueType type,
      List<MethodHandle> components,
      ValueEmitter self,
      ValueEmitter other) {
    BasicBlock end = emitter.prepareBlock();
    PhiEmitter result = emitter.phi(ValueType.INTEGER, end);
    Runnable differ =
        () -> {
          emitter.constant(0).propagateTo(result);
          emitter.jump(end);
        };
    emitter.when(other.instanceOf(type).isFalse()).thenDo(differ::run);
    ValueEmitter that = other.cast(type);
    for (MethodHandle component : components) {
      ValueType kind = Bootstraps.erased(component.getValueType());
      MethodReference same = helper("same", kind, kind, ValueType.BOOLEAN);
      ConditionEmitter differs =
          Bootstraps.call(emitter, same, read(self, component), read(that, component)).isFalse();
      emitter.when(differs).thenDo(differ::run);
    }
    emitter.constant(1).propagateTo(result);
    emitter.jump(end);
    emitter.enter(end);
    return result.getValue();
  }

  private static ValueEmitter hash(
      ProgramEmitter emitter, List<MethodHandle> components, ValueEmitter self) {
    ValueEmitter hash = null;
    for (MethodHandle component : components) {
      MethodReference part =
          helper("hash", Bootstraps.erased(component.getValueType()), ValueType.INTEGER);
      ValueEmitter next = Bootstraps.call(emitter, part, read(self, component));
      hash = hash == null ? next : hash.mul(31).add(next);
    }
    return hash != null ? hash : emitter.constant(0);
  }

  private static ValueEmitter describe(
      ProgramEmitter emitter, ValueType type, List<MethodHandle> components, ValueEmitter self) {
    String name = ((ValueType.Object) type).getClassName().replaceFirst(".*(\\.|\\$\\d*)(?=.)", "");
    List<ValueEmitter> parts = new ArrayList<>();
    for (MethodHandle component : components) {
      parts.add(
          emitter.constant((parts.isEmpty() ? name + "[" : ", ") + component.getName() + "="));
      parts.add(read(self, component));
    }
    parts.add(emitter.constant(parts.isEmpty() ? name + "[]" : "]"));
    return Bootstraps.join(emitter, parts);
  }

  private static ValueEmitter read(ValueEmitter record, MethodHandle component) {
    return record.getField(component.getName(), component.getValueType());
  }

  private static MethodReference helper(String name, ValueType... signature) {
    return new MethodReference(Components.class.getName(), name, signature);
  }
}
