package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Outcome;
import dev.kickturn.internal.calls.AnimationCalls.InfoData;
import dev.kickturn.internal.calls.Game;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Makes one load's calls, counts what the host granted, and fails if that passes a limit. */
final class Ledger {
  private static final long MEMORY = 50_331_648;

  final Game game;
  final Set<String> replaced = new HashSet<>();
  long peakBytes;

  private final Map<String, Long> held = new HashMap<>();
  private long windowMillis = -1000;
  private int plays;

  Ledger(Game game) {
    this.game = game;
  }

  Outcome play(String clip, double speed, double blend, boolean loop, long millis) {
    load(clip);
    Outcome outcome = game.play(clip, speed, blend, loop, 0, false, false);
    if (millis - windowMillis >= 1000) {
      windowMillis = millis;
      plays = 0;
    }
    plays++;
    assertThat(outcome.equals(Outcome.refused("asked more than 4 times in a second")))
        .as("refusal of play %s in its window", plays)
        .isEqualTo(plays > 4);
    return outcome;
  }

  Outcome replace(String trick, String clip, String pop, double speed) {
    if (clip != null) {
      load(clip);
    }
    Outcome outcome = game.replace(trick, clip, pop, speed);
    if (outcome.ok() && clip != null) {
      replaced.add(trick + "/" + pop);
    } else if (outcome.ok()) {
      replaced.remove(trick + "/" + pop);
    }
    assertThat(replaced).hasSizeLessThanOrEqualTo(32);
    return outcome;
  }

  Outcome record(double seconds) {
    Outcome outcome = game.record(seconds);
    if (outcome.ok()) {
      assertThat(heldBytes() + 9_504_000).isLessThanOrEqualTo(MEMORY);
    }
    return outcome;
  }

  /** The one charge that the game makes without a test. */
  void collect() {
    String recording = game.recorded();
    if (recording != null) {
      charge(recording);
    }
  }

  void trim(String clip, double from, double to) {
    load(clip);
    charge(game.trim(clip, from, to));
    assertThat(heldBytes()).isLessThanOrEqualTo(MEMORY);
  }

  void forget(String clip) {
    game.forget(clip);
    held.remove(clip);
  }

  void load(String clip) {
    if (!held.containsKey(clip)) {
      charge(clip);
      assertThat(heldBytes()).isLessThanOrEqualTo(MEMORY);
    }
  }

  private void charge(String clip) {
    InfoData info = game.info(clip);
    held.put(clip, 40L * info.frames() * (info.joints() + (info.hasBoard() ? 1 : 0)));
    peakBytes = Math.max(peakBytes, heldBytes());
  }

  private long heldBytes() {
    return held.values().stream().mapToLong(Long::longValue).sum();
  }
}
