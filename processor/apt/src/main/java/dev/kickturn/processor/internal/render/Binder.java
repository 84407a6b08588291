package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.ClassName;
import dev.kickturn.processor.internal.model.Argument;
import dev.kickturn.processor.internal.model.Component;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The shape of the methods that reach what is package-private in one of the author's classes: one
 * to create it if it is constructed, and one to bind its handlers if it has any. Those of a package
 * share a class.
 */
record Binder(TypeRef target, Optional<Component> component, List<Handler> handlers) {
  /** The binders of a plugin, by their target's qualified name. */
  static List<Binder> allOf(Plugin plugin) {
    SortedMap<String, Binder> binders = new TreeMap<>();
    for (Component component : plugin.components()) {
      if (component.own()) {
        binders.put(
            component.type().name().canonicalName(),
            new Binder(component.type(), Optional.of(component), new ArrayList<>()));
      }
    }
    for (Handler handler : plugin.handlers()) {
      binders
          .computeIfAbsent(
              handler.owner().name().canonicalName(),
              any -> new Binder(handler.owner(), Optional.empty(), new ArrayList<>()))
          .handlers()
          .add(handler);
    }
    return List.copyOf(binders.values());
  }

  static ClassName nameFor(ClassName target) {
    return ClassName.get(target.packageName(), "KickturnBinder");
  }

  static String createMethod(ClassName target) {
    return "create" + String.join("$", target.simpleNames());
  }

  /**
   * The type in which an instance passes between entry and binder. One that is not public goes as
   * an Object: the entry may be in another package, and javac's warning about a class that shares a
   * file cannot be suppressed in a signature.
   */
  static ClassName passedAs(TypeRef type) {
    return type.isPublic() ? type.name() : ClassName.OBJECT;
  }

  String bindMethod() {
    return "bind" + String.join("$", target.name().simpleNames());
  }

  /** One parameter for each type among the arguments, but for events. */
  static List<Argument> parametersFor(List<Argument> arguments) {
    Map<ClassName, Argument> byType = new LinkedHashMap<>();
    for (Argument argument : arguments) {
      if (!(argument instanceof Argument.Event)) {
        byType.putIfAbsent(argument.type().name(), argument);
      }
    }
    return List.copyOf(byType.values());
  }

  /** What {@code bind} takes after the game: the instance, and all that handlers ask for. */
  List<Argument> bindParameters() {
    List<Argument> arguments = new ArrayList<>();
    if (!handlers.stream().allMatch(Handler::isStatic)) {
      arguments.add(new Argument.Instance(target, target.name(), Set.of()));
    }
    for (Handler handler : handlers) {
      arguments.addAll(handler.arguments());
      handler.subscription().ifPresent(each -> arguments.add(each.capability()));
    }
    return parametersFor(arguments);
  }
}
