package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameHas;

/** What only Kickturn's host has. In the game these are never called. */
@GameApi(inEveryBuild = true)
public interface HostCalls {
  String SHOW_TRACKS = "kickturn.show_tracks";

  @GameHas(SHOW_TRACKS)
  boolean isWatching();

  /** Tells what the pose of this tick is made of, for traces, tests and the preview. */
  @GameCall(SHOW_TRACKS)
  void showTracks(TrackData[] tracks);

  /** The serial tells one playing from the next. */
  record TrackData(int serial, String layer, double time, double weight, boolean mirrored) {}
}
