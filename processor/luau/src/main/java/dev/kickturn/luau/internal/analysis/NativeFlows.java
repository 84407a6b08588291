package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.ir.Support;
import java.util.Comparator;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyNode;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;

/**
 * Tells the analysis, which follows types through bytecode, what the Luau runtime hands to Java.
 */
final class NativeFlows extends AbstractDependencyListener {
  private static final ValueType THROWABLE = ValueType.parse(Throwable.class);

  /** The runtime may call any callback. */
  @Override
  public void started(DependencyAgent agent) {
    Support.CALLBACKS.values().stream()
        .sorted(Comparator.comparing(MethodReference::toString))
        .forEach(callback -> linkCallback(agent, callback));
  }

  @Override
  public void classReached(DependencyAgent agent, String className) {
    // A class's initialiser may be run for a subclass's sake, which no instruction shows.
    agent.linkClass(className).initClass(null);
  }

  @Override
  public void methodReached(DependencyAgent agent, MethodDependency dependency) {
    MethodReader method = dependency.getMethod();
    switch (method.getOwnerName() + "." + method.getName()) {
      case "java.lang.Throwable.<init>" -> offerToCallbacks(agent, dependency.getVariable(0));
      case "java.lang.reflect.Array.allocate" -> flowNewArray(agent, dependency);
      case "java.lang.Class.values" -> flowEnumValues(agent, dependency);
      case "dev.kickturn.internal.link.Raw.function" -> callReceivers(agent, dependency);
      default -> {
        if (method.hasModifier(ElementModifier.NATIVE) && Support.template(method).isPresent()) {
          flowDeclared(agent, method.getResultType(), dependency.getResult());
        }
      }
    }
  }

  /** A native's result is of just its declared type. A plain Object is a raw value of no class. */
  private static void flowDeclared(DependencyAgent agent, ValueType type, DependencyNode node) {
    if (type instanceof ValueType.Array array) {
      node.propagate(agent.getType(type));
      flowDeclared(agent, array.getItemType(), node.getArrayItem());
    } else if (type instanceof ValueType.Object object && !type.isObject(Object.class)) {
      agent.linkClass(object.getClassName());
      node.propagate(agent.getType(type));
    }
  }

  private static void callReceivers(DependencyAgent agent, MethodDependency function) {
    function
        .getVariable(1)
        .addConsumer(
            type -> {
              String className = ((ValueType.Object) type.getValueType()).getClassName();
              MethodDependency receive =
                  agent
                      .linkMethod(new MethodReference(className, Support.RECEIVE))
                      .addLocation(new CallLocation(function.getReference()));
              receive.getVariable(0).propagate(type);
              receive.use();
            });
  }

  private static void linkCallback(DependencyAgent agent, MethodReference callback) {
    MethodDependency dependency = agent.linkMethod(callback);
    for (int i = 0; i < callback.parameterCount(); i++) {
      if (!callback.parameterType(i).equals(THROWABLE)) {
        flowDeclared(agent, callback.parameterType(i), dependency.getVariable(i + 1));
      }
    }
    dependency.use();
  }

  /** Any exception that is made may end up in a callback that takes one. */
  private static void offerToCallbacks(DependencyAgent agent, DependencyNode exception) {
    for (MethodReference callback : Support.CALLBACKS.values()) {
      if (callback.parameterCount() == 1 && callback.parameterType(0).equals(THROWABLE)) {
        exception.connect(agent.linkMethod(callback).getVariable(1));
      }
    }
  }

  private static void flowNewArray(DependencyAgent agent, MethodDependency allocate) {
    allocate
        .getVariable(1)
        .getClassValueNode()
        .addConsumer(
            item -> {
              // Arrays made of their own class would otherwise nest without end.
              if (!item.getValueType().toString().startsWith("[[[")) {
                allocate
                    .getResult()
                    .propagate(agent.getType(ValueType.arrayOf(item.getValueType())));
              }
            });
  }

  private static void flowEnumValues(DependencyAgent agent, MethodDependency values) {
    values
        .getVariable(0)
        .getClassValueNode()
        .addConsumer(
            type -> {
              if (type.getValueType() instanceof ValueType.Object object) {
                ClassReader reader = agent.getClassSource().get(object.getClassName());
                if (reader != null && Enum.class.getName().equals(reader.getParent())) {
                  MethodDependency own = agent.linkMethod(Analysis.valuesOf(reader.getName()));
                  own.getResult().connect(values.getResult());
                  own.use();
                }
              }
            });
  }
}
