package dev.kickturn.host.skater;

import dev.kickturn.Pop;
import dev.kickturn.SkaterState;
import dev.kickturn.Stance;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.internal.Limits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A skater who rides in a straight line and does what he is told. An order starts at the next
 * update, and ends whatever he was doing.
 */
public final class SimulatedSkater implements Skater {
  public static final double SHORTEST_MOVE = 0.01;
  public static final double LONGEST_MOVE = 600;

  /** In metres a second. */
  public static final double TOP_SPEED = 100;

  /** How long he lies before riding on, in seconds. */
  public static final double BAIL_SECONDS = 1.5;

  /** The game names a trick this many seconds after takeoff. */
  private static final double NAMING_DELAY = 0.05;

  /** Times that differ by less are one moment that rounding has split. */
  private static final double SAME_MOMENT = 1e-7;

  private static final Move RIDE =
      new Move(SkaterState.RIDING, Double.POSITIVE_INFINITY, null, false);
  private static final Move BAIL = new Move(SkaterState.WIPEOUT, BAIL_SECONDS, null, false);

  private final Figure figure = new Figure();
  private Move move = RIDE;
  private @Nullable Move order;
  private double moveStart;
  private double now;
  private double speed = 5;
  private double speedSince;
  private double distanceThen;
  private Stance stance = Stance.GOOFY;
  private boolean switched;

  private record Move(SkaterState state, double seconds, @Nullable String trick, boolean bails) {}

  /** Seconds of air that the game measures as this pop, well clear of its bounds. */
  public static double airFor(Pop pop) {
    return switch (pop) {
      case LOW -> 0.4;
      case MID, ANY -> 0.55;
      case HIGH -> 0.8;
    };
  }

  /** A ballistic jump with {@code air} seconds from takeoff to landing. */
  public void jump(String trick, double air) {
    order = jumpOf(trick, air, false);
  }

  /** As {@link #jump}, but he bails where he would land. */
  public void jumpAndBail(String trick, double air) {
    order = jumpOf(trick, air, true);
  }

  public void grind(double seconds) {
    order = new Move(SkaterState.GRINDING, checkSeconds("a grind", seconds), null, false);
  }

  public void bail() {
    order = BAIL;
  }

  /** Sets his metres a second along the ground, at once. They start at 5, and at 0 he stands. */
  public void setSpeed(double speed) {
    Limits.checkRange("The skater's speed", speed, 0, TOP_SPEED);
    distanceThen = distance();
    speedSince = now;
    this.speed = speed;
  }

  @Override
  public void advanceTo(double seconds) {
    now = seconds;
    if (order != null) {
      begin(order);
      order = null;
    } else if (hasLasted(move.seconds())) {
      begin(move.bails() ? BAIL : RIDE);
    }
    double elapsed = now - moveStart;
    double height = isInAir() ? GRAVITY / 2 * elapsed * (move.seconds() - elapsed) : 0;
    figure.arrange(
        now,
        move.state(),
        elapsed / move.seconds(),
        height,
        distance(),
        (stance == Stance.REGULAR) != switched);
  }

  @Override
  public SkaterState state() {
    return move.state();
  }

  @Override
  public Vector3 velocity() {
    return new Vector3(
        0, isInAir() ? GRAVITY * (move.seconds() / 2 - (now - moveStart)) : 0, speed);
  }

  @Override
  public Stance stance() {
    return stance;
  }

  @Override
  public boolean switched() {
    return switched;
  }

  /** Plugins read it at once, and he is drawn so from the next update. */
  public void setStance(Stance stance) {
    this.stance = stance;
  }

  public void setSwitched(boolean switched) {
    this.switched = switched;
  }

  @Override
  public Optional<String> trick() {
    return hasLasted(NAMING_DELAY) ? Optional.ofNullable(move.trick()) : Optional.empty();
  }

  @Override
  public Pose pose() {
    return figure.pose();
  }

  @Override
  public Optional<Transform> board() {
    return Optional.of(figure.board());
  }

  private void begin(Move next) {
    move = next;
    moveStart = now;
  }

  private double distance() {
    return distanceThen + speed * (now - speedSince);
  }

  private boolean isInAir() {
    return move.state() == SkaterState.AIR;
  }

  private boolean hasLasted(double seconds) {
    return now - moveStart >= seconds - SAME_MOMENT;
  }

  private static Move jumpOf(String trick, double air, boolean bails) {
    TrickNames.fault(trick)
        .ifPresent(
            fault -> {
              throw new IllegalArgumentException(fault);
            });
    return new Move(
        SkaterState.AIR, checkSeconds("a jump", air), TrickNames.normalise(trick), bails);
  }

  private static double checkSeconds(String move, double seconds) {
    return Limits.checkRange("The seconds of " + move, seconds, SHORTEST_MOVE, LONGEST_MOVE);
  }
}
