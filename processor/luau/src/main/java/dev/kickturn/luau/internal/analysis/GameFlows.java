package dev.kickturn.luau.internal.analysis;

import dev.kickturn.formats.internal.calls.CallShape;
import dev.kickturn.formats.internal.calls.Shape;
import java.util.List;
import java.util.Objects;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyNode;
import org.teavm.dependency.MethodDependency;
import org.teavm.model.CallLocation;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;

/** Tells the analysis what each of the game's calls hands to Java, and which handlers it calls. */
final class GameFlows extends AbstractDependencyListener {
  @Override
  public void methodReached(DependencyAgent agent, MethodDependency method) {
    GameClasses.callOf(method.getReference())
        .ifPresent(call -> new Flow(agent, method.getReference()).follow(call, method));
  }

  private record Flow(DependencyAgent agent, MethodReference caller) {
    void follow(CallShape call, MethodDependency method) {
      for (int i = 0; i < call.arguments().size(); i++) {
        toGame(call.arguments().get(i).shape(), method.getVariable(i + 1));
      }
      if (call.result() != Shape.Simple.NOTHING) {
        toJava(call.result(), method.getResult());
      }
    }

    private void toJava(Shape shape, DependencyNode target) {
      if (shape instanceof Shape.Simple simple) {
        Support.readerOf(simple).ifPresent(name -> callback(name).getResult().connect(target));
      } else if (shape instanceof Shape.Table table) {
        MethodDependency constructor = use(GameClasses.constructor(table));
        instantiate(table.type().getName(), constructor.getVariable(0));
        instantiate(table.type().getName(), target);
        toJava(table.fields().stream().map(Shape.Field::shape).toList(), constructor);
      } else if (shape instanceof Shape.Handle handle) {
        instantiate(GameClasses.implementationOf(handle.type()), target);
      }
    }

    private void toJava(List<Shape> arguments, MethodDependency method) {
      for (int i = 0; i < arguments.size(); i++) {
        toJava(arguments.get(i), method.getVariable(i + 1));
      }
    }

    private void toGame(Shape shape, DependencyNode source) {
      if (shape instanceof Shape.Simple simple) {
        Support.writerOf(simple).ifPresent(name -> source.connect(callback(name).getVariable(1)));
      } else if (shape instanceof Shape.Table table) {
        for (Shape.Field field : table.fields()) {
          MethodDependency accessor = use(GameClasses.reference(field.accessor()));
          source.connect(accessor.getVariable(0));
          toGame(field.shape(), accessor.getResult());
        }
      } else if (shape instanceof Shape.Callback callback) {
        source.addConsumer(
            type -> {
              String className = ((ValueType.Object) type.getValueType()).getClassName();
              MethodDependency handler =
                  use(new MethodReference(className, GameClasses.descriptor(callback.method())));
              handler.getVariable(0).propagate(type);
              toJava(callback.parameters(), handler);
            });
      }
    }

    private void instantiate(String className, DependencyNode target) {
      agent.linkClass(className);
      target.propagate(agent.getType(ValueType.object(className)));
    }

    private MethodDependency callback(String name) {
      return use(Objects.requireNonNull(Support.CALLBACKS.get(name)));
    }

    private MethodDependency use(MethodReference method) {
      MethodDependency dependency = agent.linkMethod(method).addLocation(new CallLocation(caller));
      dependency.use();
      return dependency;
    }
  }
}
