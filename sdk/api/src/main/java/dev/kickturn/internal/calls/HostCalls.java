package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameHas;

/** What only Kickturn's host has. In the game these are never called. */
@GameApi(inEveryBuild = true)
public interface HostCalls {
  String SHOW_TRACKS = "kickturn.show_tracks";
  String NAME = "kickturn.name";
  String LOCATE_WITH = "kickturn.locate_with";
  String SHOW_VARIANTS = "kickturn.show_variants";

  @GameHas(SHOW_TRACKS)
  boolean isWatching();

  /** Tells what the pose of this tick is made of, for traces, tests and the preview. */
  @GameCall(SHOW_TRACKS)
  void showTracks(TrackData[] tracks);

  @GameHas(NAME)
  boolean takesNames();

  /** Names the handlers that are added from now on, other than by a line of the author's. */
  @GameCall(NAME)
  void name(String name);

  /**
   * Hands over a function that throws. The host calls it while a handler is being added, and reads
   * the author's line from the error.
   */
  @GameCall(LOCATE_WITH)
  void locateWith(Runnable thrower);

  @GameHas(SHOW_VARIANTS)
  boolean takesVariants();

  /**
   * Tells of clips that a pack has for a trick, for the preview's table.
   *
   * @param when {@code usual}, {@code shuffled}, {@code condition}, {@code regular} or {@code
   *     goofy}
   */
  @GameCall(SHOW_VARIANTS)
  void showVariants(String trick, String pop, String when, String[] clips);

  /** The serial tells one playing from the next. */
  record TrackData(int serial, String layer, double time, double weight, boolean mirrored) {}
}
