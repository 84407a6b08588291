package dev.kickturn.bindings.internal;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;

/**
 * Writes a declaration's class. Each call has a method that converts its values, and one that
 * crosses: on the JVM through the link, and in the export as the Luau in its annotation.
 */
final class BindingSource {
  /** The author has had these warnings where he wrote the types. */
  static final AnnotationSpec QUIET =
      AnnotationSpec.builder(SuppressWarnings.class)
          .addMember("value", "{$S, $S, $S}", "auxiliaryclass", "deprecation", "removal")
          .build();

  private final Declaration declaration;
  private final ClassName declared;
  private final Helpers helpers = new Helpers();
  private final Conversions conversions;

  BindingSource(Declaration declaration) {
    this.declaration = declaration;
    declared = ClassName.get(declaration.type());
    conversions = new Conversions(helpers, this::implementationOf, Conversions.Medium.GAME);
  }

  TypeSpec write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(Declaration.bindingOf(declared))
            .addOriginatingElement(declaration.type())
            .addAnnotation(QUIET)
            .addModifiers(PUBLIC, FINAL)
            .addSuperinterface(declared)
            .addField(Names.LINK, "game", PRIVATE, FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(PUBLIC)
                    .addParameter(Names.LINK, "game")
                    .addStatement("this.game = game")
                    .build());
    declaration.calls().forEach(call -> type.addMethod(implement(call)));
    declaration.handles().forEach((handle, calls) -> type.addType(handle(handle, calls)));
    return type.addMethods(helpers.all()).build();
  }

  private ClassName implementationOf(ClassName handle) {
    int number = List.copyOf(declaration.handles().keySet()).indexOf(handle) + 1;
    return Declaration.bindingOf(declared).nestedClass(handle.simpleName() + "_" + number);
  }

  private TypeSpec handle(ClassName handle, List<Call> calls) {
    return TypeSpec.classBuilder(implementationOf(handle))
        .addModifiers(PRIVATE, STATIC, FINAL)
        .superclass(Names.HANDLE)
        .addSuperinterface(handle)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(Object.class, "raw")
                .addStatement("super(raw)")
                .build())
        .addMethods(calls.stream().map(this::implement).toList())
        .build();
  }

  private MethodSpec implement(Call call) {
    ExecutableElement declared = call.method();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(declared.getSimpleName().toString())
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .varargs(declared.isVarArgs())
            .returns(TypeName.get(declared.getReturnType()));
    List<CodeBlock> values = new ArrayList<>();
    Map<String, CodeBlock> options = new LinkedHashMap<>();
    if (call.kind() == Call.Kind.METHOD) {
      values.add(CodeBlock.of("raw"));
    }
    for (int i = 0; i < call.arguments().size(); i++) {
      Call.Argument argument = call.arguments().get(i);
      // Not the author's name, which could hide a class or a field.
      method.addParameter(TypeName.get(declared.getParameters().get(i).asType()), "a" + i);
      CodeBlock value = conversions.write(argument.shape(), CodeBlock.of("a$L", i));
      argument.option().ifPresentOrElse(key -> options.put(key, value), () -> values.add(value));
    }
    if (!options.isEmpty()) {
      values.add(helpers.table(options));
    }
    String crossing = crossing(call, values.size());
    if (call.kind() != Call.Kind.METHOD) {
      values.add(CodeBlock.of("game"));
    }
    return answer(call, method, CodeBlock.of("$L($L)", crossing, CodeBlock.join(values, ", ")));
  }

  private MethodSpec answer(Call call, MethodSpec.Builder method, CodeBlock results) {
    if (call.kind() == Call.Kind.TEST) {
      return method.addStatement("return $L", results).build();
    }
    switch (call.answer()) {
      case NOTHING -> method.addStatement("$L", results);
      case VALUE ->
          method.addStatement("return $L", conversions.read(call.values().get(0), results));
      case OUTCOME -> method.addStatement("return $T.outcome($L)", Names.VALUES, results);
      case VALUE_OR_WHY ->
          method
              .addStatement("$T results = $L", Object.class, results)
              .addStatement(
                  "return $1T.isTrue($2L) ? $3T.of($4L) : $3T.refused($5T.why(results))",
                  Names.RAW,
                  result(0),
                  Names.RESULT,
                  conversions.read(call.values().get(0), result(0)),
                  Names.VALUES);
      case SEVERAL ->
          method
              .addStatement("$T results = $L", Object.class, results)
              .addStatement(
                  "return new $T($L)",
                  TypeName.get(call.method().getReturnType()),
                  IntStream.range(0, call.values().size())
                      .mapToObj(i -> conversions.read(call.values().get(i), result(i)))
                      .collect(CodeBlock.joining(", ")));
    }
    return method.build();
  }

  private static CodeBlock result(int index) {
    return CodeBlock.of("$T.item(results, $L)", Names.RAW, index);
  }

  /** Adds the method that crosses with this many raw values, and returns its name. */
  private String crossing(Call call, int values) {
    List<String> names = IntStream.range(0, values).mapToObj(i -> "a" + i).toList();
    MethodSpec.Builder method = helpers.start("call", call.method().getSimpleName().toString());
    names.forEach(name -> method.addParameter(Object.class, name));
    if (call.kind() != Call.Kind.METHOD) {
      method.addParameter(Names.LINK, "game");
    }
    String luau = inLuau(call, values);
    CodeBlock java = onJvm(call, names);
    if (call.kind() == Call.Kind.TEST) {
      method.returns(boolean.class).addStatement("return $L", java);
    } else if (call.kind() == Call.Kind.CONSTANT) {
      method.returns(Object.class).addStatement("return $L", java);
    } else if (call.answer() == Call.Answer.NOTHING) {
      method.addStatement("$L", java);
    } else if (call.answer() == Call.Answer.VALUE) {
      luau = "(" + luau + ")";
      method.returns(Object.class).addStatement("return $T.item($L, 0)", Names.RAW, java);
    } else {
      luau = "{" + luau + "}";
      method.returns(Object.class).addStatement("return $L", java);
    }
    AnnotationSpec.Builder inGame = Helpers.inGame(luau);
    if (call.kind() == Call.Kind.FUNCTION && !call.inEveryBuild()) {
      inGame.addMember("needs", "$S", call.name());
    }
    return helpers.add(method.addAnnotation(inGame.build()));
  }

  private static String inLuau(Call call, int values) {
    String arguments = String.join(",", LuauText.holes(0, values));
    String name = LuauText.quote(call.name());
    return switch (call.kind()) {
      case EVENT -> "reskate.on(" + name + "," + arguments + ")";
      case TEST -> LuauText.pathIfPresent(call.name());
      case CONSTANT ->
          call.name().isEmpty() ? "reskate" : "(" + LuauText.pathIfPresent(call.name()) + ")";
      case METHOD -> LuauText.method(call.name(), LuauText.holes(1, values));
      case FUNCTION ->
          call.inEveryBuild()
              ? LuauText.path(call.name()) + "(" + arguments + ")"
              : "required(%s,%s)(%s)"
                  .formatted(LuauText.pathIfPresent(call.name()), name, arguments);
    };
  }

  private static CodeBlock onJvm(Call call, List<String> names) {
    String rest =
        names.stream()
            .skip(call.kind() == Call.Kind.METHOD ? 1 : 0)
            .map(name -> ", " + name)
            .collect(Collectors.joining());
    return switch (call.kind()) {
      case EVENT -> CodeBlock.of("game.call($S, $S$L)", "on", call.name(), rest);
      case TEST -> CodeBlock.of("game.has($S)", call.name());
      case CONSTANT -> CodeBlock.of("game.constant($S)", call.name());
      case METHOD -> CodeBlock.of("$T.invoke(a0, $S$L)", Names.RAW, call.name(), rest);
      case FUNCTION -> CodeBlock.of("game.call($S$L)", call.name(), rest);
    };
  }
}
