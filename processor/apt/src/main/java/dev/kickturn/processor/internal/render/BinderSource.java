package dev.kickturn.processor.internal.render;

import static dev.kickturn.processor.internal.render.SourceFile.literal;

import com.palantir.javapoet.ClassName;
import dev.kickturn.Tick;
import dev.kickturn.internal.Wiring;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.Subscription;
import dev.kickturn.processor.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes the {@link Binder}s of one package. */
final class BinderSource {
  private final SourceFile file;
  private final StringBuilder code = new StringBuilder();

  private BinderSource(ClassName name) {
    file = new SourceFile(name);
  }

  static JavaSource render(ClassName name, List<Binder> binders, String entryPackage) {
    BinderSource source = new BinderSource(name);
    source.open(name.simpleName(), !name.packageName().equals(entryPackage));
    for (Binder binder : binders) {
      binder.component().ifPresent(source::create);
      if (!binder.handlers().isEmpty()) {
        source.bind(binder);
      }
    }
    return source.file.with(source.code.append("}\n"));
  }

  /** How each kind of handler is registered. */
  private String registration(Handler handler, Variables variables) {
    String body = body(handler, variables);
    return switch (handler.kind()) {
      case LOAD -> call("game.onLoad", "() -> " + body);
      case UNLOAD -> call("game.onUnload", "() -> " + body);
      case TICK -> call("game.onTick", "event -> " + body);
      case KEY ->
          call(
              wiring("onKey"),
              "game",
              literal(handler.detail(Handler.ACTION)),
              literal(handler.detail(Handler.COMBO)),
              "() -> " + body);
      case EVERY ->
          call(
              wiring("every"),
              "game",
              Double.toString(Double.parseDouble(handler.detail(Handler.SECONDS))),
              "() -> " + body);
      case COMMAND ->
          call(
              wiring("onCommand"),
              "game",
              literal(handler.detail(Handler.COMMAND)),
              literal(handler.value("help").value()),
              "event -> " + body);
      case EVENT, HOOK -> {
        Subscription subscription = handler.subscription().orElseThrow();
        String capability = variables.get(subscription.capability().type().name());
        yield call(capability + "." + subscription.method(), "event -> " + body);
      }
    };
  }

  private void open(String name, boolean isPublic) {
    code.append(call("@" + file.name(SuppressWarnings.class), Calls.LINTS)).append('\n');
    code.append(isPublic ? "public " : "").append("final class " + name + " {\n");
    code.append("  private " + name + "() {\n  }\n");
  }

  private void create(Component component) {
    Variables variables =
        openMethod(
            file.name(Calls.passedAs(component.type()))
                + " "
                + Binder.createMethod(component.type().name()),
            new StringJoiner(", "),
            component.type(),
            Binder.parametersFor(component.arguments()));
    String instance =
        component.field().isPresent()
            ? file.name(component.field().get().holder()) + "." + component.field().get().name()
            : call(
                "new " + file.name(component.type().name()),
                pass(component.arguments(), variables));
    String statement = "return " + instance;
    add(component.mayThrow() ? rethrowing(statement) : statement + ";");
    code.append("  }\n");
  }

  private void bind(Binder binder) {
    StringJoiner game = new StringJoiner(", ").add(file.name(Game.class) + " game");
    Variables variables =
        openMethod("void " + binder.bindMethod(), game, binder.target(), binder.bindParameters());
    for (Handler handler : binder.handlers()) {
      add(registration(handler, variables) + ";");
    }
    code.append("  }\n");
  }

  private String body(Handler handler, Variables variables) {
    ClassName owner = handler.owner().name();
    String receiver = handler.isStatic() ? file.name(owner) : variables.get(owner);
    String call = call(receiver + "." + handler.jvmName(), pass(handler.arguments(), variables));
    if (!handler.mayThrow()) {
      return call;
    }
    String statement = handler.kind() == HandlerKind.HOOK ? "return " + call : call;
    return "{\n" + rethrowing(statement).indent(2) + "}";
  }

  /** Gives the method a variable of each parameter's exact type, so no other overload is called. */
  private Variables openMethod(
      String head, StringJoiner signature, TypeRef target, List<Argument> parameters) {
    List<ClassName> types = new ArrayList<>(List.of(target.name()));
    parameters.forEach(parameter -> types.add(parameter.type().name()));
    Variables variables = new Variables(types);
    List<String> casts = new ArrayList<>();
    for (Argument parameter : parameters) {
      String type = file.name(parameter.type().name());
      String variable = variables.declare(parameter.type().name());
      if (parameter.type().isPublic()) {
        signature.add(type + " " + variable);
      } else {
        String untyped = variables.fresh(variable + "Object");
        signature.add(file.name(Calls.passedAs(parameter.type())) + " " + untyped);
        casts.add(type + " " + variable + " = (" + type + ") " + untyped + ";");
      }
    }
    code.append("\n  public static " + head + "(" + signature + ") {\n");
    casts.forEach(this::add);
    return variables;
  }

  private String pass(List<Argument> arguments, Variables variables) {
    StringJoiner values = new StringJoiner(", ");
    for (Argument argument : arguments) {
      ClassName type = argument.type().name();
      if (argument instanceof Argument.Event) {
        boolean isTick = type.canonicalName().equals(Tick.class.getName());
        values.add(isTick ? call(wiring("tick"), "event") : "event");
      } else {
        values.add(variables.get(type));
      }
    }
    return values.toString();
  }

  /** A statement whose checked exceptions pass through unchanged. */
  private String rethrowing(String statement) {
    return "try {\n  %s;\n} catch (%s thrown) {\n  throw %s(thrown);\n}"
        .formatted(statement, file.name(Throwable.class), wiring("rethrow"));
  }

  private String wiring(String method) {
    return file.name(Wiring.class) + "." + method;
  }

  private void add(String statement) {
    code.append("    ").append(statement.replace("\n", "\n    ")).append('\n');
  }

  private static String call(String method, String... arguments) {
    return method + "(" + String.join(", ", arguments) + ")";
  }
}
