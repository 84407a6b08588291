package dev.kickturn.host.internal.base;

import dev.kickturn.host.report.Happening;
import java.util.ArrayList;
import java.util.List;

/** The happenings that no update has carried away yet. */
public final class Journal {
  private final List<Happening> pending = new ArrayList<>();

  public void add(Happening happening) {
    pending.add(happening);
  }

  public List<Happening> drain() {
    List<Happening> drained = List.copyOf(pending);
    pending.clear();
    return drained;
  }
}
