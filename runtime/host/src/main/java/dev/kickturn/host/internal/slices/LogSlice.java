package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.report.Budget;
import dev.kickturn.internal.Limits;
import java.util.List;
import java.util.regex.Pattern;

/** The log, with its limits on length and rate. */
@AutoService(Slice.class)
public final class LogSlice implements Slice {
  private static final Pattern BROKEN_CHARACTER = Pattern.compile("\\p{Cs}");

  @Override
  public void serve(Guest plugin) {
    plugin.functions().defineAction("log", it -> write(plugin, level(it.at(1)), it.at(0).shown()));
  }

  public static String level(Argument given) {
    return given.or("info").word(List.of("info", "warn", "error"));
  }

  /** The console's lines come here too, since they share the limit. */
  static void write(Guest plugin, String level, String text) {
    long number = plugin.meter().note(Budget.LOG_LINES, plugin.window("log").count());
    if (number <= Limits.LOG_LINES) {
      String readable = BROKEN_CHARACTER.matcher(text).replaceAll("\uFFFD");
      plugin.report(
          new Happenings.Logged(plugin.id(), level, Text.cut(readable, Limits.LOG_LINE_BYTES)));
    } else if (number == Limits.LOG_LINES + 1) {
      String warning = "more than " + Limits.LOG_LINES + " lines in a second; the rest are dropped";
      plugin.report(new Happenings.Logged(plugin.id(), "warn", warning));
    }
  }
}
