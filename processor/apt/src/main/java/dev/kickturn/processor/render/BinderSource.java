package dev.kickturn.processor.render;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kickturn.Tick;
import dev.kickturn.internal.Wiring;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.processor.model.Argument;
import dev.kickturn.processor.model.Component;
import dev.kickturn.processor.model.Handler;
import dev.kickturn.processor.model.Subscription;
import dev.kickturn.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.List;

/** Writes a {@link Binder}. */
final class BinderSource {
  private BinderSource() {}

  static JavaSource render(Binder binder, String entryPackage) {
    ClassName name = Binder.nameFor(binder.target().name());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addAnnotation(Calls.NO_LINT)
            .addModifiers(FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    if (!name.packageName().equals(entryPackage)) {
      type.addModifiers(PUBLIC);
    }
    binder.component().ifPresent(component -> type.addMethod(create(component)));
    if (!binder.handlers().isEmpty()) {
      type.addMethod(bind(binder));
    }
    return JavaSource.of(name.packageName(), type.build());
  }

  /** How each kind of handler is registered. */
  private static CodeBlock registration(Handler handler, Variables variables) {
    CodeBlock body = body(handler, variables);
    return switch (handler.kind()) {
      case LOAD -> CodeBlock.of("game.onLoad(() -> $L)", body);
      case UNLOAD -> CodeBlock.of("game.onUnload(() -> $L)", body);
      case TICK -> CodeBlock.of("game.onTick(event -> $L)", body);
      case KEY ->
          CodeBlock.of(
              "$T.onKey(game, $S, $S, () -> $L)",
              Wiring.class,
              handler.detail(Handler.ACTION),
              handler.detail(Handler.COMBO),
              body);
      case EVERY ->
          CodeBlock.of(
              "$T.every(game, $L, () -> $L)",
              Wiring.class,
              Double.parseDouble(handler.detail(Handler.SECONDS)),
              body);
      case COMMAND ->
          CodeBlock.of(
              "$T.onCommand(game, $S, $S, event -> $L)",
              Wiring.class,
              handler.detail(Handler.COMMAND),
              handler.value("help").value(),
              body);
      case EVENT -> {
        Subscription subscription = handler.subscription().orElseThrow();
        String capability = variables.get(subscription.capability().type().name());
        yield CodeBlock.of("$L.$L(event -> $L)", capability, subscription.method(), body);
      }
    };
  }

  private static MethodSpec create(Component component) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("create")
            .addModifiers(PUBLIC, STATIC)
            .returns(Calls.passedAs(component.type()));
    Variables variables =
        declare(component.type(), Binder.parametersFor(component.arguments()), method);
    CodeBlock statement =
        component.field().isPresent()
            ? CodeBlock.of(
                "return $T.$L", component.field().get().holder(), component.field().get().name())
            : CodeBlock.of(
                "return new $T($L)",
                component.type().name(),
                pass(component.arguments(), variables));
    return method
        .addCode(
            component.mayThrow() ? Calls.rethrowing(statement) : CodeBlock.of("$L;\n", statement))
        .build();
  }

  private static MethodSpec bind(Binder binder) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("bind")
            .addModifiers(PUBLIC, STATIC)
            .addParameter(Game.class, "game");
    Variables variables = declare(binder.target(), binder.bindParameters(), method);
    for (Handler handler : binder.handlers()) {
      method.addCode("$L;\n", registration(handler, variables));
    }
    return method.build();
  }

  private static CodeBlock body(Handler handler, Variables variables) {
    ClassName owner = handler.owner().name();
    CodeBlock receiver =
        handler.isStatic() ? CodeBlock.of("$T", owner) : CodeBlock.of("$L", variables.get(owner));
    CodeBlock call =
        CodeBlock.of(
            "$L.$L($L)", receiver, handler.jvmName(), pass(handler.arguments(), variables));
    return handler.mayThrow() ? CodeBlock.of("{\n$>$L$<}", Calls.rethrowing(call)) : call;
  }

  /** Gives the method a variable of each parameter's exact type, so no other overload is called. */
  private static Variables declare(
      TypeRef target, List<Argument> parameters, MethodSpec.Builder method) {
    List<ClassName> types = new ArrayList<>(List.of(target.name()));
    parameters.forEach(parameter -> types.add(parameter.type().name()));
    Variables variables = new Variables(types);
    for (Argument parameter : parameters) {
      ClassName type = parameter.type().name();
      String variable = variables.declare(type);
      if (parameter.type().isPublic()) {
        method.addParameter(type, variable);
      } else {
        String untyped = variables.fresh(variable + "Object");
        method.addParameter(Calls.passedAs(parameter.type()), untyped);
        method.addCode("$T $L = ($T) $L;\n", type, variable, type, untyped);
      }
    }
    return variables;
  }

  private static CodeBlock pass(List<Argument> arguments, Variables variables) {
    return arguments.stream().map(each -> pass(each, variables)).collect(CodeBlock.joining(", "));
  }

  private static CodeBlock pass(Argument argument, Variables variables) {
    if (!(argument instanceof Argument.Event)) {
      return CodeBlock.of("$L", variables.get(argument.type().name()));
    }
    return argument.type().name().equals(ClassName.get(Tick.class))
        ? CodeBlock.of("$T.tick(event)", Wiring.class)
        : CodeBlock.of("event");
  }
}
