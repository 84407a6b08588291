package dev.kickturn.preview.internal;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.report.Happening;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A run's moments. Each kind has its own room, so that a flood of log lines hides no error. */
final class Notes {
  private static final int CHARACTERS_FOR_EACH_KIND = 3_000_000;

  /** About what a note takes in the page beside its text. */
  private static final int OVERHEAD = 30;

  private final List<Take.Note> kept = new ArrayList<>();
  private final Map<String, Long> characters = new HashMap<>();
  private final Map<String, Long> counts = new HashMap<>();
  private long dropped;
  private double firstDropped;

  /** Times to the microsecond, as in a trace, are shorter in JSON. */
  static double round(double seconds) {
    return Math.rint(seconds * 1e6) / 1e6;
  }

  void add(double time, Happening happening) {
    add(time, kindOf(happening), happening.who(), textOf(happening));
  }

  void add(double time, String kind, String who, String text) {
    counts.merge(kind, 1L, Long::sum);
    long size = (long) OVERHEAD + who.length() + text.length();
    long before = characters.merge(kind, size, Long::sum) - size;
    if (before < CHARACTERS_FOR_EACH_KIND) {
      kept.add(new Take.Note(round(time), kind, who, text));
    } else if (dropped++ == 0) {
      firstDropped = time;
    }
  }

  List<Take.Note> kept() {
    return kept;
  }

  /** Counts those that were left out too. */
  long count(String kind) {
    return counts.getOrDefault(kind, 0L);
  }

  Optional<String> leftOut() {
    return dropped == 0
        ? Optional.empty()
        : Optional.of(
            "The page has no room for %s of the most frequent kinds, from %s on."
                .formatted(Text.count(dropped, "event"), Text.seconds(firstDropped)));
  }

  private static String textOf(Happening happening) {
    return happening instanceof Happenings.Refused refused && !refused.texts().isEmpty()
        ? "is refused %s(%s): %s"
            .formatted(
                refused.call(),
                refused.texts().stream().map(Text::quote).collect(Collectors.joining(", ")),
                refused.why())
        : happening.what();
  }

  private static String kindOf(Happening happening) {
    if (happening instanceof Happening.Logged line) {
      return line.level().equals("warn") || line.level().equals("error") ? "warning" : "log";
    } else if (happening instanceof Happening.Refused) {
      return "refusal";
    } else if (happening instanceof Happening.Failed || happening instanceof Happening.Stopped) {
      return "error";
    } else if (happening instanceof Happenings.NotSimulated
        || happening instanceof Happenings.Warned
        || happening instanceof Happenings.Missed) {
      return "warning";
    } else if (happening instanceof Happenings.Pressed || happening instanceof Happenings.Did) {
      return "input";
    } else if (happening instanceof Happenings.Toasted) {
      return "toast";
    }
    return "other";
  }
}
