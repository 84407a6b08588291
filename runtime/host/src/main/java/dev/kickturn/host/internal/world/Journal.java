package dev.kickturn.host.internal.world;

import dev.kickturn.host.report.Happening;
import java.util.ArrayList;
import java.util.List;

/** The happenings that no update has carried away yet. */
public final class Journal {
  /** A handler that calls the game in an endless loop must not fill the heap. */
  private static final int MOST_PENDING = 100_000;

  private final List<Happening> pending = new ArrayList<>();

  public void add(Happening happening) {
    if (pending.size() < MOST_PENDING
        || happening instanceof Happening.Failed
        || happening instanceof Happening.Stopped) {
      pending.add(happening);
    }
  }

  public List<Happening> drain() {
    List<Happening> drained = List.copyOf(pending);
    pending.clear();
    return drained;
  }
}
