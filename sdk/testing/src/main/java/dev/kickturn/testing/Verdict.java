package dev.kickturn.testing;

import dev.kickturn.host.internal.report.TimeTable;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Times;
import java.util.ArrayList;
import java.util.List;

/** What fails a test at its end, although none of its own assertions did. */
final class Verdict {
  private final History history;
  private final List<String> expectedErrors = new ArrayList<>();

  Verdict(History history) {
    this.history = history;
  }

  void expectError(String text) {
    expectedErrors.add(text);
  }

  void checkErrors() {
    for (Happening.Failed failed : history.all(Happening.Failed.class)) {
      if (expectedErrors.stream().noneMatch(failed.error()::contains)) {
        throw history.failure(failed.who() + " " + failed.what(), failed.cause().orElse(null));
      }
    }
    List<Happening.Stopped> stops = history.stopsWithoutAnError();
    if (!stops.isEmpty()) {
      throw history.failure(stops.get(0).who() + " " + stops.get(0).what(), null);
    }
  }

  void checkTimes(String id, Times times, boolean failIfSlow) {
    List<String> warnings = TimeTable.warnings(id, times);
    if (warnings.isEmpty()) {
      return;
    }
    String report =
        String.join("\n", warnings) + "\n" + String.join("\n", TimeTable.lines(id, times));
    if (failIfSlow) {
      throw history.failure(report, null);
    }
    System.err.println("Warning: " + report);
  }
}
