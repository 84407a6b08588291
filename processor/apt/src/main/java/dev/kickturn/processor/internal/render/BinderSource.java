package dev.kickturn.processor.internal.render;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.HandlerKind;
import dev.kickturn.processor.internal.model.TypeRef;
import dev.kickturn.processor.internal.source.JavaSource;
import java.util.ArrayList;
import java.util.List;

/** Writes the {@link Binder}s of one package. */
final class BinderSource {
  private BinderSource() {}

  static JavaSource render(ClassName name, List<Binder> binders, String entryPackage) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addAnnotation(Lints.SUPPRESSED)
            .addModifiers(FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    if (!name.packageName().equals(entryPackage)) {
      type.addModifiers(PUBLIC);
    }
    for (Binder binder : binders) {
      binder.component().ifPresent(component -> type.addMethod(create(component)));
      if (!binder.handlers().isEmpty()) {
        type.addMethod(bind(binder));
      }
    }
    return JavaSource.of(name.packageName(), type.build());
  }

  private static MethodSpec create(Component component) {
    ClassName type = component.type().name();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(Binder.createMethod(type))
            .addModifiers(PUBLIC, STATIC)
            .returns(Binder.passedAs(component.type()));
    Variables variables =
        addParameters(method, component.type(), Binder.parametersFor(component.arguments()));
    CodeBlock statement =
        component
            .field()
            .map(field -> CodeBlock.of("return $T.$N", field.holder(), field.name()))
            .orElseGet(
                () ->
                    CodeBlock.of(
                        "return new $T($L)", type, pass(component.arguments(), variables)));
    return component.mayThrow()
        ? method.addCode(ApiCalls.rethrowing(statement)).build()
        : method.addStatement(statement).build();
  }

  private static MethodSpec bind(Binder binder) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(binder.bindMethod())
            .addModifiers(PUBLIC, STATIC)
            .addParameter(ApiCalls.GAME);
    Variables variables = addParameters(method, binder.target(), binder.bindParameters());
    for (Handler handler : binder.handlers()) {
      // A hook is not the game's to call: it runs within a handler of Kickturn's.
      if (handler.kind() != HandlerKind.HOOK) {
        String owner = String.join(".", handler.owner().name().simpleNames());
        method.addStatement(ApiCalls.name(owner + "." + handler.method()));
      }
      // A lambda may hold statements, which addStatement refuses to nest.
      method.addCode("$L;\n", ApiCalls.registration(handler, body(handler, variables), variables));
    }
    return method.build();
  }

  private static CodeBlock body(Handler handler, Variables variables) {
    ClassName owner = handler.owner().name();
    CodeBlock receiver =
        handler.isStatic() ? CodeBlock.of("$T", owner) : CodeBlock.of("$N", variables.get(owner));
    CodeBlock call =
        CodeBlock.of(
            "$L.$N($L)", receiver, handler.jvmName(), pass(handler.arguments(), variables));
    if (!handler.mayThrow()) {
      return call;
    }
    boolean returns =
        handler.kind() == HandlerKind.HOOK && handler.subscription().orElseThrow().takesResult();
    CodeBlock statement = returns ? CodeBlock.of("return $L", call) : call;
    return CodeBlock.of("{\n$>$L$<}", ApiCalls.rethrowing(statement));
  }

  /** Each parameter gets a variable of its exact type, so that no other overload is called. */
  private static Variables addParameters(
      MethodSpec.Builder method, TypeRef target, List<Argument> parameters) {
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
        method.addParameter(Binder.passedAs(parameter.type()), untyped);
        method.addStatement("$T $N = ($T) $N", type, variable, type, untyped);
      }
    }
    return variables;
  }

  private static CodeBlock pass(List<Argument> arguments, Variables variables) {
    return arguments.stream()
        .map(argument -> value(argument, variables))
        .collect(CodeBlock.joining(", "));
  }

  private static CodeBlock value(Argument argument, Variables variables) {
    ClassName type = argument.type().name();
    return argument instanceof Argument.Event
        ? ApiCalls.event(type)
        : CodeBlock.of("$N", variables.get(type));
  }
}
