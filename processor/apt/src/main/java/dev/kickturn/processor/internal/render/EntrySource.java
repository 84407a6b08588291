package dev.kickturn.processor.internal.render;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.Pops;
import dev.kickturn.internal.Wiring;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes {@code KickturnEntry}, from which both engines start a plugin. */
final class EntrySource {
  private final String pluginName;
  private final Animations animations;
  private final Variables variables;
  private final Set<ClassName> heldAsObject = new HashSet<>();
  private final CodeBlock.Builder code = CodeBlock.builder();

  private EntrySource(String pluginName, Plugin plugin, List<Binder> binders) {
    this.pluginName = pluginName;
    animations = plugin.animations();
    List<ClassName> types = new ArrayList<>();
    plugin.components().forEach(component -> types.add(component.type().name()));
    binders.forEach(binder -> types.add(Binder.nameFor(binder.target().name())));
    variables = new Variables(types);
  }

  static ClassName name(String packageName) {
    return ClassName.get(packageName, "KickturnEntry");
  }

  static JavaSource render(
      String packageName, String pluginName, Plugin plugin, List<Binder> binders) {
    EntrySource source = new EntrySource(pluginName, plugin, binders);
    plugin.components().forEach(source::construct);
    plugin.replacements().forEach(source::replace);
    binders.stream().filter(binder -> !binder.handlers().isEmpty()).forEach(source::bind);
    MethodSpec start =
        MethodSpec.methodBuilder("start")
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .addParameter(Game.class, "game")
            .addCode(source.code.build())
            .build();
    return JavaSource.of(
        packageName,
        TypeSpec.classBuilder(name(packageName))
            .addAnnotation(Calls.NO_LINT)
            .addModifiers(PUBLIC, FINAL)
            .addSuperinterface(PluginEntry.class)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PUBLIC).build())
            .addMethod(start)
            .build());
  }

  private void construct(Component component) {
    ClassName type = component.type().name();
    ClassName declared = Calls.passedAs(component.type());
    if (!declared.equals(type)) {
      heldAsObject.add(type);
    }
    String variable = variables.declare(type);
    if (component.own()) {
      CodeBlock arguments = pass(Binder.parametersFor(component.arguments()));
      code.add(
          "$T $L = $T.$L($L);\n",
          declared,
          variable,
          Binder.nameFor(type),
          Binder.createMethod(type),
          arguments);
      return;
    }
    CodeBlock assignment =
        CodeBlock.of("$L = new $T($L)", variable, type, pass(component.arguments()));
    if (component.mayThrow()) {
      code.add("$T $L;\n", declared, variable).add(Calls.rethrowing(assignment));
    } else {
      code.add("$T $L;\n", declared, assignment);
    }
    code.add(Definitions.code(animations, type, variable));
  }

  private void replace(Replacement replacement) {
    code.add(
        "$T.replace(game, $S, $S, $S, $L);\n",
        Wiring.class,
        replacement.gameTrick(),
        replacement.clip().value(),
        Pops.gameName(replacement.pop()),
        BigDecimal.valueOf(replacement.speed().value()).toPlainString());
  }

  private void bind(Binder binder) {
    List<Argument> parameters = binder.bindParameters();
    code.add(
        "$T.$L(game$L$L);\n",
        Binder.nameFor(binder.target().name()),
        binder.bindMethod(),
        parameters.isEmpty() ? "" : ", ",
        pass(parameters));
  }

  private CodeBlock pass(List<Argument> arguments) {
    return arguments.stream().map(this::value).collect(CodeBlock.joining(", "));
  }

  private CodeBlock value(Argument argument) {
    if (argument instanceof Argument.Name) {
      return CodeBlock.of("new $T($S)", argument.type().name(), pluginName);
    }
    if (!(argument instanceof Argument.Instance instance)) {
      return CodeBlock.of("game");
    }
    String variable = variables.get(instance.component());
    boolean needsCast = heldAsObject.contains(instance.component()) && instance.type().isPublic();
    return needsCast
        ? CodeBlock.of("($T) $L", instance.type().name(), variable)
        : CodeBlock.of("$L", variable);
  }
}
