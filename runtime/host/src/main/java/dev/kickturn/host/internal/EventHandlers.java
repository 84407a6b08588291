package dev.kickturn.host.internal;

import dev.kickturn.catalog.internal.KnownEvent;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Callback;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A plugin's handlers for each event, in the order added. */
final class EventHandlers {
  private final Guest plugin;
  private final SortedSet<String> names = new TreeSet<>(KnownEvent.names());
  private final Map<String, List<Callback>> handlers = new HashMap<>();

  EventHandlers(Guest plugin, List<Manifest.Declared> declared) {
    this.plugin = plugin;
    declared.stream().filter(Manifest.Declared::event).forEach(it -> names.add(it.name()));
  }

  /** {@code reskate.on}. */
  void add(Arguments arguments) {
    String event = arguments.at(0).text();
    if (!names.contains(event)) {
      throw new IllegalArgumentException(
          "on: there is no event " + Text.quote(event) + "." + Spelling.didYouMean(event, names));
    }
    String call = "on(\"" + event + "\")";
    KnownEvent.named(event)
        .ifPresent(it -> it.permissions().forEach(name -> plugin.functions().require(name, call)));
    List<Callback> present = handlers.computeIfAbsent(event, first -> new ArrayList<>());
    if (present.size() == Limits.HANDLERS) {
      throw new IllegalArgumentException(
          "a plugin has at most " + Limits.HANDLERS + " handlers for " + event);
    }
    present.add(new Arguments(call, arguments.values()).at(1).callback());
  }

  boolean has(String event) {
    return handlers.containsKey(event);
  }

  /** One that is added meanwhile waits for the next event. */
  void fire(String event, @Nullable Object... arguments) {
    List<Callback> present = handlers.getOrDefault(event, List.of());
    for (int i = 0, count = present.size(); i < count; i++) {
      plugin.call(kindOf(event), present.get(i), arguments);
    }
  }

  static String kindOf(String event) {
    return ("aeiou".indexOf(event.charAt(0)) < 0 ? "a " : "an ") + event + " handler";
  }
}
