package dev.kickturn.processor.render;

import com.palantir.javapoet.ClassName;
import dev.kickturn.processor.model.Argument;
import dev.kickturn.processor.model.Component;
import dev.kickturn.processor.model.Handler;
import dev.kickturn.processor.model.Plugin;
import dev.kickturn.processor.model.TypeRef;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The shape of the class that is generated beside one of the author's, to reach what is
 * package-private there. It has {@code create} if the class is constructed, and {@code bind} if it
 * has handlers.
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
    return ClassName.get(target.packageName(), String.join("_", target.simpleNames()) + "_Binder");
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
