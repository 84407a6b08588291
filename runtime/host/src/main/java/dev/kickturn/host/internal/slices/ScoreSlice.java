package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.SkaterState;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.host.drivers.ScoreDriver;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Askers;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.internal.Labels;
import dev.kickturn.internal.Limits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The score, its HUD and the events of tricks. The game's scoring is not public: here a trick
 * scores a point for each millisecond of air, and each landing in a line raises the multiplier by
 * one.
 */
@AutoService(Slice.class)
public final class ScoreSlice implements Slice, ScoreDriver {
  private static final int MOST_LABELS = 16;
  private static final int LABEL_BYTES = 63;
  private static final Pattern PARTS =
      Pattern.compile("n_|fs|bs|360|popshuvit|varial|inward|[^_ -]+");

  private final Set<String> warned = new HashSet<>();
  private String trick = "";
  private Vector3 start = Vector3.ZERO;
  private double startMillis;
  private int line;
  private double points;
  private int entries;
  private boolean inTrick;
  private final Askers feed = new Askers();
  private final Askers hidden = new Askers();
  private final Askers cornerHidden = new Askers();
  private final Map<Guest, Map<String, String>> labels = new LinkedHashMap<>();

  @Override
  public String ticker() {
    String name = line > 0 || inTrick ? onHud(trick) : "";
    return labels.values().stream()
        .flatMap(own -> Stream.ofNullable(own.get(name)))
        .findFirst()
        .orElse(name);
  }

  @Override
  public boolean isHidden() {
    return hidden.any();
  }

  @Override
  public boolean isCornerHidden() {
    return cornerHidden.any();
  }

  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    functions.define("score.current", it -> line > 0 || inTrick ? current() : null);
    functions.defineAction("tricks.feed", it -> feed.set(plugin, it.at(0).flag()));
    functions.define("tricks.label", it -> label(plugin, it));
    functions.defineAction("hud.hide", it -> hidden.set(plugin, it.at(0).flag()));
    functions.define("hud.corner", it -> cornerHidden.set(plugin, it.at(0).flag()));
    // The flicks are the game's data. It too answers so until it has read them.
    functions.define("tricks.gesture", it -> List.of());
    plugin.whenStopped(() -> labels.remove(plugin));
  }

  private Object current() {
    return Tables.of(
        "line",
        points,
        "multiplier",
        Math.max(1, line),
        "in_trick",
        inTrick,
        "trick",
        onHud(trick),
        "detail",
        onHud(trick),
        "manual",
        false);
  }

  private Outcome label(Guest plugin, Arguments arguments) {
    Map<String, String> own = labels.computeIfAbsent(plugin, first -> new HashMap<>());
    String from = Arguments.checkLength("the label", arguments.at(0).text(), 1, LABEL_BYTES);
    if (arguments.at(1).isNil()) {
      own.remove(from);
      return Outcome.done();
    }
    String to = Arguments.checkLength("the label", arguments.at(1).text(), 1, LABEL_BYTES);
    if (own.size() == MOST_LABELS && !own.containsKey(from)) {
      return Outcome.refused("a plugin has at most " + MOST_LABELS + " labels");
    }
    own.put(from, to);
    return Outcome.done();
  }

  void follow(SkaterState before, SkaterState state, World world) {
    inTrick = state == SkaterState.AIR;
    if (state == before) {
      world
          .skater()
          .trick()
          .filter(name -> !name.equals(trick))
          .ifPresent(name -> named(name, world));
    } else if (state == SkaterState.AIR) {
      trick = "";
      start = SkaterSlice.placement(world).position();
      startMillis = world.clock().millis();
      world.send("trick_started", Tables.of("at", start));
    } else if (state == SkaterState.WIPEOUT || state == SkaterState.NONE) {
      if (state == SkaterState.WIPEOUT
          && (line > 0 || before == SkaterState.AIR || before == SkaterState.GRINDING)) {
        world.send(
            "line_broken", Tables.of("reason", before == SkaterState.AIR ? "slam" : "wipeout"));
      }
      line = 0;
      points = 0;
    } else if (before == SkaterState.AIR) {
      double millis = world.clock().millis() - startMillis;
      points += Math.rint(millis);
      world.send(
          "trick_landed",
          Tables.of(
              "name",
              onHud(trick),
              "points",
              Math.rint(millis),
              "multiplier",
              ++line,
              "started_at",
              start,
              "landed_at",
              SkaterSlice.placement(world).position(),
              "ms",
              millis));
    }
  }

  private void named(String name, World world) {
    trick = name;
    entries++;
    if (feed.any()) {
      Object note = Tables.of("entry", Integer.toString(entries), "kind", "n", "text", onHud(name));
      world.send("trick_notes", Tables.of("notes", List.of(note)));
    }
    if (!TrickNames.isKnown(name) && warned.add(name)) {
      String advice = TrickNames.advice(name).map(text -> " " + text).orElse("");
      world
          .journal()
          .add(
              new Happenings.Warned(
                  "is not known to call any trick " + Text.quote(name) + "." + advice));
    }
  }

  /** Of the HUD's spellings, only {@code Kickflip} is published. The others follow it. */
  private static String onHud(String trick) {
    return PARTS
        .matcher(trick)
        .results()
        .map(
            part ->
                switch (part.group()) {
                  case "n_" -> "Nollie";
                  case "fs", "bs" -> part.group().toUpperCase(Locale.ROOT);
                  case "popshuvit" -> "Pop Shuvit";
                  default -> Labels.fromName(part.group(), Limits.TRICK_NAME_BYTES);
                })
        .collect(Collectors.joining(" "));
  }
}
