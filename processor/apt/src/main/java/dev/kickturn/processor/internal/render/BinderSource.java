package dev.kickturn.processor.internal.render;

import static dev.kickturn.processor.internal.render.SourceFile.call;
import static dev.kickturn.processor.internal.render.SourceFile.literal;

import com.palantir.javapoet.ClassName;
import dev.kickturn.Tick;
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

  private BinderSource(ClassName name) {
    file = new SourceFile(name);
  }

  static JavaSource render(ClassName name, List<Binder> binders, String entryPackage) {
    BinderSource source = new BinderSource(name);
    source.file.member("private " + name.simpleName() + "()", List.of());
    for (Binder binder : binders) {
      binder.component().ifPresent(source::create);
      if (!binder.handlers().isEmpty()) {
        source.bind(binder);
      }
    }
    String access = name.packageName().equals(entryPackage) ? "" : "public ";
    return source.file.finish(access + "final class " + name.simpleName());
  }

  /** How each kind of handler is registered. */
  private String registration(Handler handler, Variables variables) {
    String body = body(handler, variables);
    return switch (handler.kind()) {
      case LOAD -> call("game.onLoad", "() -> " + body);
      case UNLOAD -> call("game.onUnload", "() -> " + body);
      case TICK -> call("game.onTick", "event -> " + body);
      case KEY ->
          file.wiring(
              "onKey",
              "game",
              literal(handler.detail(Handler.ACTION)),
              literal(handler.detail(Handler.COMBO)),
              "() -> " + body);
      case EVERY ->
          file.wiring(
              "every",
              "game",
              literal(Double.parseDouble(handler.detail(Handler.SECONDS))),
              "() -> " + body);
      case COMMAND ->
          file.wiring(
              "onCommand",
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

  private void create(Component component) {
    List<Argument> parameters = Binder.parametersFor(component.arguments());
    Variables variables = variablesFor(component.type(), parameters);
    List<String> statements = new ArrayList<>();
    List<String> signature = declare(parameters, variables, statements);
    String instance =
        component
            .field()
            .map(field -> file.name(field.holder()) + "." + field.name())
            .orElseGet(
                () ->
                    call(
                        "new " + file.name(component.type().name()),
                        pass(component.arguments(), variables)));
    String statement = "return " + instance;
    statements.add(component.mayThrow() ? rethrowing(statement) : statement + ";");
    String result = file.name(Binder.passedAs(component.type()));
    String method = Binder.createMethod(component.type().name());
    file.member(
        call("public static " + result + " " + method, String.join(", ", signature)), statements);
  }

  private void bind(Binder binder) {
    List<Argument> parameters = binder.bindParameters();
    Variables variables = variablesFor(binder.target(), parameters);
    List<String> statements = new ArrayList<>();
    List<String> signature = new ArrayList<>(List.of(file.name(Game.class) + " game"));
    signature.addAll(declare(parameters, variables, statements));
    for (Handler handler : binder.handlers()) {
      statements.add(registration(handler, variables) + ";");
    }
    file.member(
        call("public static void " + binder.bindMethod(), String.join(", ", signature)),
        statements);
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

  private static Variables variablesFor(TypeRef target, List<Argument> parameters) {
    List<ClassName> types = new ArrayList<>(List.of(target.name()));
    parameters.forEach(parameter -> types.add(parameter.type().name()));
    return new Variables(types);
  }

  /**
   * Returns the parameters' declarations, and adds the casts that give each a variable of its exact
   * type, so that no other overload is called.
   */
  private List<String> declare(List<Argument> parameters, Variables variables, List<String> casts) {
    List<String> declarations = new ArrayList<>();
    for (Argument parameter : parameters) {
      String type = file.name(parameter.type().name());
      String variable = variables.declare(parameter.type().name());
      if (parameter.type().isPublic()) {
        declarations.add(type + " " + variable);
      } else {
        String untyped = variables.fresh(variable + "Object");
        declarations.add(file.name(Binder.passedAs(parameter.type())) + " " + untyped);
        casts.add(type + " " + variable + " = (" + type + ") " + untyped + ";");
      }
    }
    return declarations;
  }

  private String pass(List<Argument> arguments, Variables variables) {
    StringJoiner values = new StringJoiner(", ");
    for (Argument argument : arguments) {
      ClassName type = argument.type().name();
      if (argument instanceof Argument.Event) {
        boolean isTick = type.canonicalName().equals(Tick.class.getName());
        values.add(isTick ? file.wiring("tick", "event") : "event");
      } else {
        values.add(variables.get(type));
      }
    }
    return values.toString();
  }

  /** A statement whose checked exceptions pass through unchanged. */
  private String rethrowing(String statement) {
    return "try {\n  %s;\n} catch (%s thrown) {\n  throw %s;\n}"
        .formatted(statement, file.name(Throwable.class), file.wiring("rethrow", "thrown"));
  }
}
