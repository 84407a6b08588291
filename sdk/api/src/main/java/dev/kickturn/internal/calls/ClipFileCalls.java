package dev.kickturn.internal.calls;

import dev.kickturn.Outcome;

/** Saving clips. */
@Needs({Permission.SKATER_ANIMATION, Permission.FILES})
public interface ClipFileCalls {
  /** A saved clip's name is this and its path. */
  String PREFIX = "data:";

  @HostCall(value = "animation.save", inOlderGames = false)
  Outcome save(String clip, String path);
}
