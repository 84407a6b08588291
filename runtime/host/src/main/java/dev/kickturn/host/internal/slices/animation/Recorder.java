package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Outcome;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.skater.Skater;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The one recorder that all plugins share. A capture goes on when its plugin stops. */
final class Recorder {

  private @Nullable Capture capture;

  Outcome start(Guest plugin, double seconds) {
    if (capture != null && !capture.isDone()) {
      Guest owner = capture.owner();
      return Outcome.refused(
          owner.isRunning() && !owner.equals(plugin)
              ? owner.id() + " is recording"
              : "a recording is going on");
    }
    capture = new Capture(plugin, plugin.world().clock(), seconds);
    return Outcome.done();
  }

  void follow(Skater skater) {
    if (capture != null && !capture.isDone()) {
      capture.addFrame(skater);
    }
  }

  /** Hands a finished recording to the plugin that started it, once. */
  Optional<FasContent> collect(Guest plugin) {
    if (capture == null || !capture.isDone() || !capture.owner().equals(plugin)) {
      return Optional.empty();
    }
    Optional<FasContent> result = capture.result();
    capture = null;
    return result;
  }
}
