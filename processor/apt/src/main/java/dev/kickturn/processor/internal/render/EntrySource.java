package dev.kickturn.processor.internal.render;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.source.JavaSource;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code KickturnEntry}, from which both engines start a plugin. */
final class EntrySource {
  private static final String OURS = "Kickturn's ";

  private final String packageName;
  private final String pluginName;
  private final Plugin plugin;
  private final Variables variables;
  private final MethodSpec.Builder start = ApiCalls.start();

  private EntrySource(String packageName, String pluginName, Plugin plugin, List<Binder> binders) {
    this.packageName = packageName;
    this.pluginName = pluginName;
    this.plugin = plugin;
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
    return JavaSource.of(
        packageName,
        TypeSpec.classBuilder(name(packageName))
            .addAnnotation(Lints.SUPPRESSED)
            .addModifiers(PUBLIC, FINAL)
            .addSuperinterface(ApiCalls.ENTRY)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PUBLIC).build())
            .addMethod(new EntrySource(packageName, pluginName, plugin, binders).start(binders))
            .build());
  }

  private MethodSpec start(List<Binder> binders) {
    start.addStatement(ApiCalls.revealLines());
    plugin.components().forEach(this::construct);
    if (!plugin.replacements().isEmpty()) {
      start.addStatement(ApiCalls.name(OURS + "replacements"));
    }
    plugin.replacements().forEach(each -> start.addStatement(ApiCalls.replace(each)));
    binders.stream().filter(binder -> !binder.handlers().isEmpty()).forEach(this::bind);
    return start.build();
  }

  private void construct(Component component) {
    ClassName type = component.type().name();
    // A class of ours over a single table only passes calls on. The others may add handlers.
    if (!component.own() && component.arguments().size() > 1) {
      start.addStatement(ApiCalls.name(OURS + type.simpleName().replaceFirst("^Game", "")));
    }
    CodeBlock instance =
        component.own()
            ? CodeBlock.of(
                "$T.$N($L)",
                Binder.nameFor(type),
                Binder.createMethod(type),
                pass(Binder.parametersFor(component.arguments())))
            : CodeBlock.of("new $T($L)", type, pass(component.arguments()));
    String variable = variables.declare(type);
    start.addStatement("$T $N = $L", Binder.passedAs(component.type()), variable, instance);
    Definitions.statements(plugin, packageName, type, variable).forEach(start::addStatement);
  }

  private void bind(Binder binder) {
    List<CodeBlock> values = new ArrayList<>(List.of(CodeBlock.of("$N", ApiCalls.GAME)));
    binder.bindParameters().forEach(parameter -> values.add(value(parameter)));
    start.addStatement(
        "$T.$N($L)",
        Binder.nameFor(binder.target().name()),
        binder.bindMethod(),
        CodeBlock.join(values, ", "));
  }

  private CodeBlock pass(List<Argument> arguments) {
    return arguments.stream().map(this::value).collect(CodeBlock.joining(", "));
  }

  private CodeBlock value(Argument argument) {
    if (argument instanceof Argument.Name) {
      return CodeBlock.of("new $T($S)", argument.type().name(), pluginName);
    }
    if (argument instanceof Argument.Json) {
      return CodeBlock.of("new $T($N)", argument.type().name(), ApiCalls.GAME);
    }
    return argument instanceof Argument.Instance instance
        ? CodeBlock.of("$N", variables.get(instance.component()))
        : ApiCalls.binding(argument.type().name());
  }
}
