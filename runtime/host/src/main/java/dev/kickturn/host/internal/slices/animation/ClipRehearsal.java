package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.host.skater.SimulatedSkater;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * One clip or layer on the simulated skater, with no plugin: at full weight and its own pace, and
 * masked as in a run. He stays on the spot, and jumps from the clip's takeoff to its landing.
 */
public final class ClipRehearsal {
  /** The game predicts no longer jump, and a ballistic one would take him out of sight. */
  private static final double LONGEST_JUMP = 3;

  private final SimulatedSkater skater = new SimulatedSkater();
  private final ClipLayer layer = new ClipLayer();
  private final DoubleConsumer draw;
  private final double takeoff;
  private final double air;
  private boolean jumpIsAhead;

  public ClipRehearsal(FasContent clip) {
    takeoff = clip.takeoff();
    air = clip.landing() - takeoff;
    draw = seconds -> layer.drawWhole(skater, clip, seconds);
    prepare();
  }

  public ClipRehearsal(LayerContent over) {
    takeoff = over.takeoff();
    air = over.landing() - takeoff;
    draw =
        seconds -> {
          layer.draw(skater, null);
          over.applyTo(layer.pose(), seconds);
        };
    prepare();
  }

  private void prepare() {
    jumpIsAhead = takeoff >= 0 && air >= SimulatedSkater.SHORTEST_MOVE && air <= LONGEST_JUMP;
    skater.setSpeed(0);
  }

  /** Draws him at a time of the clip, which must not be before that of the last call. */
  public void advanceTo(double seconds) {
    if (jumpIsAhead && seconds >= takeoff) {
      jumpIsAhead = false;
      skater.jump("ollie", air);
      skater.advanceTo(takeoff);
    }
    skater.advanceTo(seconds);
    draw.accept(seconds);
  }

  /** The next {@link #advanceTo} overwrites it. */
  public Pose pose() {
    return layer.pose();
  }

  /** The board in the world. */
  public Optional<Transform> board() {
    return layer.board();
  }
}
