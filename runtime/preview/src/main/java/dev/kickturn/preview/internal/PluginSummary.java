package dev.kickturn.preview.internal;

import dev.kickturn.formats.internal.manifest.Manifest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page says of a plugin.
 *
 * @param played whether runs have added to its tricks and budgets
 */
record PluginSummary(
    String id,
    String version,
    String description,
    boolean played,
    List<ClipRow> clips,
    List<TrickClip> tricks,
    List<Manifest.PermissionUse> permissions,
    List<Gauge> budgets) {

  /** A clip file: its facts as label and value, or why the page does not play it. */
  record ClipRow(String path, List<List<String>> facts, @Nullable String fault) {}

  /**
   * An entry of the trick-by-pop table. The pop is in lower case.
   *
   * @param when the condition on which it plays; empty if there is none
   * @param order {@code in turn} or {@code shuffled} if it is one of several; otherwise empty
   */
  record TrickClip(
      String trick, String pop, String clip, double speed, String when, String order) {}

  /**
   * The use of a budget.
   *
   * @param share 1 at the limit
   * @param text the same for a person, such as {@code 3 of 16}
   */
  record Gauge(String label, double share, String text) {}
}
