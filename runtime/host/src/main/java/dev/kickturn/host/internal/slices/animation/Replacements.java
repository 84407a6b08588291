package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Outcome;
import dev.kickturn.Pop;
import dev.kickturn.host.internal.report.MeteredUsage;
import dev.kickturn.host.internal.slices.InputSlice;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The replacements of all plugins: one for each trick and pop. Trick names are in lower case. */
final class Replacements {
  private final Map<Key, Replacement> table = new HashMap<>();

  private record Key(String trick, Pop pop) {}

  /** Sets a replacement, or with null takes the plugin's own away. */
  Outcome set(Guest plugin, String trick, Pop pop, @Nullable Replacement replacement) {
    Key key = new Key(trick, pop);
    Replacement present = table.get(key);
    if (present != null && !present.owner().equals(plugin)) {
      return Outcome.refused(present.owner().id() + " replaces that trick already");
    }
    if (replacement == null) {
      table.remove(key);
    } else if (present == null && countOf(plugin) == Limits.REPLACEMENTS) {
      return Outcome.refused("a plugin replaces at most " + Limits.REPLACEMENTS + " tricks");
    } else {
      table.put(key, replacement);
      plugin.meter().note(Budget.REPLACEMENTS, countOf(plugin));
      plugin
          .meter()
          .note(
              new MeteredUsage.Accepted(trick, pop, replacement.clip().name(), replacement.speed()),
              plugin.world().get(InputSlice.class).controls().held());
    }
    return Outcome.done();
  }

  /** The exact pop beats any-pop, and no other pop stands in. */
  @Nullable Replacement choose(String trick, Pop pop) {
    Replacement exact = table.get(new Key(trick, pop));
    return exact != null ? exact : table.get(new Key(trick, Pop.ANY));
  }

  void removeAllOf(Guest plugin) {
    table.values().removeIf(replacement -> replacement.owner().equals(plugin));
  }

  boolean isEmpty() {
    return table.isEmpty();
  }

  Replacements copy() {
    Replacements copy = new Replacements();
    copy.table.putAll(table);
    return copy;
  }

  private long countOf(Guest plugin) {
    return table.values().stream().filter(it -> it.owner().equals(plugin)).count();
  }
}
