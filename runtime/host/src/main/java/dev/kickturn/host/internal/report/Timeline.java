package dev.kickturn.host.internal.report;

import dev.kickturn.SkaterState;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Posed;
import dev.kickturn.host.report.Summary;
import dev.kickturn.host.report.Times;
import dev.kickturn.host.report.Update;
import dev.kickturn.internal.GameNames;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run as a person reads it: a line for each trick, clip, key, log line, refusal and error. What
 * repeats quickly shares a line, and a very long run keeps only its start and its end.
 */
public final class Timeline implements Summary {
  private static final int KEPT_AT_EACH_END = 500;

  /** A repeat after a longer pause than this many seconds gets a line of its own. */
  private static final double LONGEST_PAUSE = 0.3;

  /** A plugin that plays as often as it may does so in bursts a second apart. */
  private static final double LONGEST_PAUSE_IN_A_BURST = 1.05;

  private final List<Line> head = new ArrayList<>();
  private final Deque<Line> tail = new ArrayDeque<>();
  private final Map<List<String>, Line> recent = new HashMap<>();
  private final Set<Happenings.NotSimulated> notSimulated = new LinkedHashSet<>();
  private final Map<String, Times> times = new TreeMap<>();
  private long leftOut;
  private long refusals;
  private long errors;
  private long stops;
  private double now;
  private SkaterState state = SkaterState.RIDING;
  private @Nullable Line skaterLine;
  private @Nullable Drawn drawn;
  private @Nullable Line drawnLine;

  private Map<DrawnLayer, Line> layerLines = Map.of();
  private @Nullable Line poseLine;

  private static final class Line {
    final double start;
    final String who;
    String what;
    double last;
    double end;
    int times = 1;

    Line(double start, String who, String what) {
      this.start = start;
      this.who = who;
      this.what = what;
      last = start;
      end = start;
    }
  }

  public void add(Update update) {
    advanceTo(update.time());
    followSkater(update);
    followClip(update.drawn().orElse(null));
    followLayers(update.layers());
    followPose(update.posed().filter(it -> it.layers().isEmpty()).orElse(null));
    add(now, update.happenings());
  }

  /** Adds what happened outside any update, such as a plugin's unloading at the end. */
  public void add(double time, List<Happening> happenings) {
    advanceTo(time);
    for (Happening happening : happenings) {
      refusals += happening instanceof Happening.Refused ? 1 : 0;
      errors += happening instanceof Happening.Failed ? 1 : 0;
      stops += happening instanceof Happening.Stopped ? 1 : 0;
      if (happening instanceof Happenings.NotSimulated gap) {
        notSimulated.add(gap);
      } else {
        note(happening.who(), happening.what());
      }
    }
  }

  public void add(String plugin, Times measured) {
    times.put(plugin, measured);
  }

  @Override
  public Map<String, Times> times() {
    return Collections.unmodifiableMap(times);
  }

  @Override
  public boolean failed() {
    return errors + stops > 0;
  }

  /** The lines, then one for each thing that was not simulated, and a last one with the totals. */
  @Override
  public List<String> lines() {
    int width =
        Stream.concat(head.stream(), tail.stream()).mapToInt(it -> it.who.length()).max().orElse(1);
    List<String> lines = new ArrayList<>();
    head.forEach(line -> lines.add(render(line, width)));
    if (leftOut > 0) {
      lines.add("    ...  " + Text.count(leftOut, "line") + " left out");
    }
    tail.forEach(line -> lines.add(render(line, width)));
    notSimulated.forEach(gap -> lines.add(gap.who() + " " + oneLine(gap.what()) + "."));
    lines.add(
        Text.count(refusals, "refusal")
            + ", "
            + Text.count(errors, "uncaught error")
            + (stops > 0 ? ", " + Text.count(stops, "plugin") + " stopped." : "."));
    return lines;
  }

  @Override
  public String toString() {
    return String.join("\n", lines());
  }

  private void advanceTo(double time) {
    now = time;
    recent.values().removeIf(line -> now - line.last > LONGEST_PAUSE_IN_A_BURST);
  }

  private void followSkater(Update update) {
    if (update.state() != state) {
      if (skaterLine != null) {
        skaterLine.end = now;
      }
      state = update.state();
      skaterLine = state == SkaterState.RIDING ? null : append("skater", doing(state));
    }
    if (skaterLine != null && update.trick().isPresent()) {
      skaterLine.what = "does " + update.trick().get();
    }
  }

  private static String doing(SkaterState state) {
    return switch (state) {
      case AIR -> "jumps";
      case GRINDING -> "grinds";
      case WIPEOUT -> "bails";
      default -> "is in the state " + GameNames.of(state);
    };
  }

  private void followClip(@Nullable Drawn next) {
    if (next != null && !next.continues(drawn)) {
      String what =
          next.replacesTrick() ? "replaces it with " + next.clip() : "plays " + next.clip();
      drawnLine = note(next.plugin(), what);
    }
    if (next != null && drawnLine != null) {
      drawnLine.end = now;
    }
    drawn = next;
  }

  private void followLayers(List<DrawnLayer> tracks) {
    Map<DrawnLayer, Line> lines = new HashMap<>();
    for (DrawnLayer track : tracks) {
      Line line =
          layerLines.keySet().stream()
              .filter(track::continues)
              .findAny()
              .map(layerLines::get)
              .orElseGet(() -> note(track.plugin(), "plays " + track.label()));
      line.end = now;
      lines.put(track, line);
    }
    layerLines = lines;
  }

  private void followPose(@Nullable Posed posed) {
    if (posed == null) {
      poseLine = null;
    } else if (poseLine == null || !poseLine.who.equals(posed.plugin())) {
      poseLine = note(posed.plugin(), "poses " + Text.count(posed.joints().size(), "joint"));
    } else {
      poseLine.end = now;
    }
  }

  private Line note(String who, String what) {
    Line line = recent.get(List.of(who, what));
    if (line != null && (line.times > 1 || now - line.last <= LONGEST_PAUSE)) {
      line.times++;
      line.last = now;
      line.end = now;
      return line;
    }
    Line fresh = append(who, what);
    recent.put(List.of(who, what), fresh);
    return fresh;
  }

  private Line append(String who, String what) {
    Line line = new Line(now, who, what);
    if (head.size() < KEPT_AT_EACH_END) {
      head.add(line);
    } else {
      tail.addLast(line);
      if (tail.size() > KEPT_AT_EACH_END) {
        tail.removeFirst();
        leftOut++;
      }
    }
    return line;
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\R", "\\\\n").replaceAll("\\p{Cc}", " ");
  }

  private static String render(Line line, int width) {
    List<String> notes = new ArrayList<>();
    if (line.times > 1) {
      notes.add(line.times + " times");
    }
    if (line.end > line.start) {
      notes.add(String.format(Locale.ROOT, "until %.2f", line.end));
    }
    return String.format(
        Locale.ROOT,
        "%7.2f  %s  %s%s",
        line.start,
        line.who + " ".repeat(width - line.who.length()),
        oneLine(line.what),
        notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")");
  }
}
