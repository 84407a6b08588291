package dev.kickturn.gamecheck;

import dev.kickturn.Json;
import dev.kickturn.OnLoad;
import dev.kickturn.PluginInfo;
import java.util.List;

/** Results that depend on how the game's Luau was built. No compiler can work them out ahead. */
final class JavaResults {
  private static final String TOPIC = "java";

  /** As deep as one method may nest them. */
  private static final int NESTED_TRIES = 100;

  private static final int MOST_TRIED = 1000;

  private int depth;

  @OnLoad
  void compute(Report report, PluginInfo plugin, Json<List<String>> json) {
    int one = plugin.apiVersion();
    long big = Long.MAX_VALUE / (2 + one);
    report.put(TOPIC, "int overflow", "" + ((Integer.MAX_VALUE * one * 3) >>> 1));
    report.put(TOPIC, "long arithmetic", big * 7 + " " + big % 1000 + " " + (big >> 33));
    report.put(TOPIC, "float rounding", "" + (one / 3f + 0.1f));
    report.put(TOPIC, "double as text", 0.1 * (2 + one) + " " + 1e21 * one);
    report.put(TOPIC, "NaN as int", "" + (int) Math.sqrt(-one));
    report.put(TOPIC, "hash of text", "" + ("skate" + one).hashCode());
    List<String> text = List.of("\u00e9\ud83d\udef9" + one);
    report.put(
        TOPIC, "text survives JSON", json.decode(json.encode(text)).orElse(List.of()).equals(text));
  }

  /** By itself, since the game may stop the whole call. */
  @OnLoad
  void nest(Report report) {
    try {
      descend();
    } catch (RuntimeException | StackOverflowError tooDeep) {
      // The depth that was reached is the answer.
    }
    report.put(TOPIC, "try nests " + NESTED_TRIES + " deep", depth > NESTED_TRIES);
    report.put(
        "note", "try nests this deep", depth < MOST_TRIED ? "" + depth : MOST_TRIED + " or more");
  }

  private void descend() {
    if (++depth < MOST_TRIED) {
      try {
        descend();
      } catch (UnsupportedOperationException never) {
        depth = -1;
      }
    }
  }
}
