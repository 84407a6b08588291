package dev.kickturn.host.internal.slices;

import dev.kickturn.SkaterState;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.internal.Labels;
import dev.kickturn.internal.Limits;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Sends the events of tricks. The game's scoring is not public: here a trick scores a point for
 * each millisecond of air, and each landing in a line raises the multiplier by one.
 */
final class Scoring {
  private static final Pattern PARTS =
      Pattern.compile("n_|fs|bs|360|popshuvit|varial|inward|[^_ -]+");

  private final Set<String> warned = new HashSet<>();
  private String trick = "";
  private Vector3 start = Vector3.ZERO;
  private double startMillis;
  private int line;

  void follow(SkaterState before, SkaterState state, World world) {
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
    } else if (before == SkaterState.AIR) {
      double millis = world.clock().millis() - startMillis;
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
