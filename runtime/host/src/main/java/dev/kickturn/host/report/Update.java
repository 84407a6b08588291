package dev.kickturn.host.report;

import dev.kickturn.SkaterState;
import dev.kickturn.engine.Rotation;
import java.util.List;
import java.util.Optional;

/** The result of one update. It never changes, so it can be kept. */
public interface Update {
  /** Seconds on the host's clock. */
  double time();

  SkaterState state();

  /** The game's name for the trick being done, once it has named it. */
  Optional<String> trick();

  /** The clip on the skater; empty while he shows the game's own animation. */
  Optional<Drawn> drawn();

  /** The pose over that clip or animation, if a plugin has one. */
  Optional<Posed> posed();

  /** The tracks of that pose. */
  default List<DrawnLayer> layers() {
    return posed().map(Posed::layers).orElse(List.of());
  }

  /** The hips' local rotation as drawn. */
  Rotation hips();

  /** All since the update before, in order. */
  List<Happening> happenings();
}
