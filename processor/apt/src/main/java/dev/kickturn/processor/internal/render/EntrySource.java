package dev.kickturn.processor.internal.render;

import static dev.kickturn.processor.internal.render.SourceFile.call;
import static dev.kickturn.processor.internal.render.SourceFile.literal;

import com.palantir.javapoet.ClassName;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.Pops;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes {@code KickturnEntry}, from which both engines start a plugin. */
final class EntrySource {
  private final SourceFile file;
  private final String pluginName;
  private final Animations animations;
  private final Variables variables;
  private final List<String> statements = new ArrayList<>();

  private EntrySource(ClassName name, String pluginName, Plugin plugin, List<Binder> binders) {
    file = new SourceFile(name);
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
    ClassName name = name(packageName);
    EntrySource source = new EntrySource(name, pluginName, plugin, binders);
    plugin.components().forEach(source::construct);
    plugin.replacements().forEach(source::replace);
    binders.stream().filter(binder -> !binder.handlers().isEmpty()).forEach(source::bind);
    return source.finish(name.simpleName());
  }

  private JavaSource finish(String name) {
    file.member("public " + name + "()", List.of());
    file.member(
        "@%s\n  public void start(%s game)"
            .formatted(file.name(Override.class), file.name(Game.class)),
        statements);
    return file.finish(
        "public final class " + name + " implements " + file.name(PluginEntry.class));
  }

  private void construct(Component component) {
    ClassName type = component.type().name();
    String instance =
        component.own()
            ? call(
                binder(type) + "." + Binder.createMethod(type),
                pass(Binder.parametersFor(component.arguments())))
            : call("new " + file.name(type), pass(component.arguments()));
    String variable = variables.declare(type);
    String declared = file.name(Binder.passedAs(component.type()));
    statements.add(declared + " " + variable + " = " + instance + ";");
    statements.addAll(Definitions.statements(animations, type, variable, file));
  }

  private void replace(Replacement replacement) {
    String pop = Pops.gameName(replacement.pop());
    statements.add(
        file.wiring(
                "replace",
                "game",
                literal(replacement.gameTrick()),
                literal(replacement.clip().value()),
                pop == null ? "null" : literal(pop),
                literal(replacement.speed().value()))
            + ";");
  }

  private void bind(Binder binder) {
    List<Argument> parameters = binder.bindParameters();
    String method = binder(binder.target().name()) + "." + binder.bindMethod();
    statements.add(call(method, parameters.isEmpty() ? "game" : "game, " + pass(parameters)) + ";");
  }

  private String binder(ClassName target) {
    return file.name(Binder.nameFor(target));
  }

  private String pass(List<Argument> arguments) {
    return arguments.stream().map(this::value).collect(Collectors.joining(", "));
  }

  private String value(Argument argument) {
    if (argument instanceof Argument.Name) {
      return call("new " + file.name(argument.type().name()), literal(pluginName));
    }
    return argument instanceof Argument.Instance instance
        ? variables.get(instance.component())
        : "game";
  }
}
