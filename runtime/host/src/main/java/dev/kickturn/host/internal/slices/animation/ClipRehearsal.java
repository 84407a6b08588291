package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.Joint;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.host.skater.SimulatedSkater;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * One clip or layer on the simulated skater, with no plugin: at full weight and its own pace, and
 * masked as in a run. He stays on the spot, and jumps from the clip's takeoff to its landing.
 */
public final class ClipRehearsal {
  /** The most air that the game predicts. A longer jump would take him out of sight. */
  private static final double LONGEST_JUMP = 3;

  /** Metres from the ground to the top of the deck, and from its middle to where a foot slips. */
  private static final double DECK_HEIGHT = 0.101;

  private static final double DECK_HALF_WIDTH = 0.17;
  private static final double DECK_HALF_LENGTH = 0.45;

  /** Metres from the board's middle up to an ankle that stands on it, and how far off it may be. */
  private static final double ANKLE_ON_DECK = 0.104;

  private static final double PLANTED_WITHIN = 0.05;
  private static final int LOOKS = 50;

  private final SimulatedSkater skater = new SimulatedSkater();
  private final ClipLayer layer = new ClipLayer();
  private final DoubleConsumer draw;
  private final double takeoff;
  private final double air;
  private final boolean onFoot;
  private boolean jumpIsAhead;

  public ClipRehearsal(FasContent clip) {
    takeoff = clip.takeoff();
    air = clip.landing() - takeoff;
    onFoot = standsBesideTheBoard(clip);
    draw = seconds -> layer.drawWhole(skater, clip, seconds);
    prepare();
  }

  public ClipRehearsal(LayerContent over) {
    takeoff = over.takeoff();
    air = over.landing() - takeoff;
    onFoot = false;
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
    if (onFoot) {
      Transform placement = pose().get(SkaterRig.PLACEMENT);
      pose()
          .set(
              SkaterRig.PLACEMENT,
              Transform.of(
                  placement.rotation(), placement.position().minus(Vector3.Y.times(DECK_HEIGHT))));
    }
  }

  /** Whether he stands on the ground, because his feet would miss the board. */
  public boolean isOnFoot() {
    return onFoot;
  }

  /** The next {@link #advanceTo} overwrites it. */
  public Pose pose() {
    return layer.pose();
  }

  /** The board in the world. */
  public Optional<Transform> board() {
    return layer.board();
  }

  /** A foot that pushes is lower than the deck, and so does not count. */
  private static boolean standsBesideTheBoard(FasContent clip) {
    if (clip.board() != null || clip.body().joints() <= Joint.LEFT_FOOT.number()) {
      return false;
    }
    SimulatedSkater rider = new SimulatedSkater();
    ClipLayer shown = new ClipLayer();
    int beside = 0;
    for (int look = 0; look < LOOKS; look++) {
      shown.drawWhole(rider, clip, clip.duration() * (double) look / LOOKS);
      Transform board = shown.board().orElseThrow();
      beside +=
          Stream.of(Joint.LEFT_FOOT, Joint.RIGHT_FOOT)
                  .map(
                      foot ->
                          SkaterRig.skeleton()
                              .world(shown.pose(), foot.number())
                              .relativeTo(board)
                              .position())
                  .filter(ankle -> Math.abs(ankle.y() - ANKLE_ON_DECK) < PLANTED_WITHIN)
                  .anyMatch(
                      ankle ->
                          Math.abs(ankle.x()) > DECK_HALF_WIDTH
                              || Math.abs(ankle.z()) > DECK_HALF_LENGTH)
              ? 1
              : 0;
    }
    return beside > LOOKS / 10;
  }
}
