package dev.kickturn.host.internal.base;

import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A plugin's handlers for one event, in the order added. */
public final class Handlers<H> {
  private final Guest guest;
  private final String event;
  private final String where;
  private final List<H> handlers = new ArrayList<>();

  public Handlers(Guest guest, String event) {
    this.guest = guest;
    this.event = event;
    where = ("aeiou".indexOf(event.charAt(0)) < 0 ? "a " : "an ") + event + " handler";
  }

  public void add(H handler) {
    if (handlers.size() == Limits.HANDLERS) {
      throw new IllegalArgumentException(
          "a plugin has at most " + Limits.HANDLERS + " handlers for " + event);
    }
    handlers.add(handler);
  }

  /** Calls each on its own, so that one's error spares the rest. One added meanwhile waits. */
  public void fire(Consumer<H> invoke) {
    int count = handlers.size();
    for (int i = 0; i < count; i++) {
      H handler = handlers.get(i);
      guest.call(where, () -> invoke.accept(handler));
    }
  }
}
