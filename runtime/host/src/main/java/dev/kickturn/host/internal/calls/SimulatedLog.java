package dev.kickturn.host.internal.calls;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.base.Clock;
import dev.kickturn.host.internal.base.FixedWindow;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.calls.LogCalls;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The log, with its limits on length and rate. */
public final class SimulatedLog implements LogCalls {
  private static final List<String> LEVELS = List.of("info", "warn", "error");
  private static final Pattern BROKEN_CHARACTER = Pattern.compile("\\p{Cs}");

  private final Guest guest;
  private final FixedWindow lines;

  public SimulatedLog(Guest guest, Clock clock) {
    this.guest = guest;
    lines = new FixedWindow(clock);
  }

  @Override
  public void log(String text, @Nullable String level) {
    write(checkLevel(level), text);
  }

  static String checkLevel(@Nullable String level) {
    if (level != null && !LEVELS.contains(level)) {
      throw new IllegalArgumentException(
          "the level must be info, warn or error, not " + Text.quote(level));
    }
    return level == null ? "info" : level;
  }

  /** The console's lines come here too, since they share the limit. */
  void write(String level, String text) {
    long number = guest.meter().note(Budget.LOG_LINES, lines.count());
    if (number <= Limits.LOG_LINES) {
      String readable = BROKEN_CHARACTER.matcher(text).replaceAll("\uFFFD");
      report(level, Text.cut(readable, Limits.LOG_LINE_BYTES));
    } else if (number == Limits.LOG_LINES + 1) {
      report("warn", "more than " + Limits.LOG_LINES + " lines in a second; the rest are dropped");
    }
  }

  private void report(String level, String text) {
    guest.report(new Happenings.Logged(guest.id(), level, text));
  }
}
