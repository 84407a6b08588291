package dev.kickturn.internal.calls;

import dev.kickturn.Outcome;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;

/** Saving clips. */
@GameApi(permission = {"skater.animation", "files"})
public interface ClipFileCalls {
  /** A saved clip's name is this and its path. */
  String PREFIX = "data:";

  @GameCall("animation.save")
  Outcome save(String clip, String path);

  @GameCall(value = "animation.forget", inEveryBuild = true)
  void forgetSaved(String clip);
}
