package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Clip;
import dev.kickturn.Result;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Clock;
import dev.kickturn.host.internal.world.Guest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;

/** The game's own clips. It reads them in the background, from the first call that needs them. */
final class GameLibrary {
  static final String NOT_READY = "the game's animations are still being read";

  private static final double READING_SECONDS = 0.25;

  private final Map<String, FasContent> clips = new LinkedHashMap<>();
  private OptionalLong firstAsked = OptionalLong.empty();

  void add(String name, FasContent clip) {
    clips.put(Clip.ofGame(name).name(), clip);
  }

  boolean isReady(Clock clock) {
    if (firstAsked.isEmpty()) {
      firstAsked = OptionalLong.of(clock.nanos());
    }
    return clock.secondsSince(firstAsked.getAsLong()) >= READING_SECONDS;
  }

  FasContent get(String name, Clock clock) {
    FasContent clip = isReady(clock) ? clips.get(name.toLowerCase(Locale.ROOT)) : null;
    if (clip == null) {
      throw new IllegalArgumentException(
          Text.quote(name)
              + " cannot be read: "
              + (isReady(clock)
                  ? "the game has no such clip; a test adds one through GameClips"
                  : NOT_READY));
    }
    return clip;
  }

  Result<List<String>> names(String part, Guest plugin) {
    String wanted = Arguments.checkLength("the part", part, 0, 64).toLowerCase(Locale.ROOT);
    if (!isReady(plugin.world().clock())) {
      return Result.refused(NOT_READY);
    }
    return Result.of(
        clips.keySet().stream()
            .map(name -> name.substring(name.indexOf(':') + 1))
            .filter(name -> name.contains(wanted))
            .limit(plugin.build() == GameBuild.NEWEST ? 40_000 : 2000)
            .toList());
  }
}
