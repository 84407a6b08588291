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
 * A skater who rides in a straight line over level ground, at first along +Z, and does what he is
 * told. An order starts at the next update, and ends whatever he was doing.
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
      new Move(SkaterState.RIDING, Double.POSITIVE_INFINITY, null, false, 0);
  private static final Move BAIL = new Move(SkaterState.WIPEOUT, BAIL_SECONDS, null, false, 0);

  private final Figure figure = new Figure();
  private Move move = RIDE;
  private @Nullable Move order;
  private double moveStart;
  private double now;
  private double speed = 5;
  private double speedSince;
  private Vector3 placeThen = Vector3.ZERO;
  private double heading;
  private Stance stance = Stance.GOOFY;
  private boolean switched;

  /** A jump starts this high if its velocity was changed in mid-air. */
  private record Move(
      SkaterState state, double seconds, @Nullable String trick, boolean bails, double height) {}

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
    order = new Move(SkaterState.GRINDING, checkSeconds("a grind", seconds), null, false, 0);
  }

  public void bail() {
    order = BAIL;
  }

  /** Sets his metres a second along the ground, at once. They start at 5, and at 0 he stands. */
  public void setSpeed(double speed) {
    Limits.checkRange("The skater's speed", speed, 0, TOP_SPEED);
    travel(place(), heading, speed);
  }

  /**
   * Puts him on the ground at or below a place, riding on at his speed.
   *
   * @param heading in radians: 0 faces +Z, and more turns left
   */
  public void teleport(Vector3 place, double heading) {
    travel(new Vector3(place.x(), 0, place.z()), heading, speed);
    order = RIDE;
  }

  /** Sets his velocity and turns him along it. Going up takes him into the air. */
  public void setVelocity(Vector3 velocity) {
    double level = StrictMath.hypot(velocity.x(), velocity.z());
    double along = level == 0 ? heading : StrictMath.atan2(velocity.x(), velocity.z());
    travel(place(), along, Math.min(level, TOP_SPEED));
    double up = velocity.y();
    double height = Math.max(0, height());
    double air = (up + Math.sqrt(up * up + 2 * GRAVITY * height)) / GRAVITY;
    if (air >= SHORTEST_MOVE && up != velocity().y()) {
      begin(new Move(SkaterState.AIR, air, move.trick(), move.bails(), height));
    }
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
    figure.arrange(
        now,
        move.state(),
        (now - moveStart) / move.seconds(),
        place().plus(new Vector3(0, height(), 0)),
        heading,
        (stance == Stance.REGULAR) != switched);
  }

  @Override
  public SkaterState state() {
    return move.state();
  }

  @Override
  public Vector3 velocity() {
    double up = GRAVITY * (move.seconds() / 2 - (now - moveStart)) - move.height() / move.seconds();
    return new Vector3(
        speed * StrictMath.sin(heading), isInAir() ? up : 0, speed * StrictMath.cos(heading));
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
    return hasLasted(NAMING_DELAY) || move.height() > 0
        ? Optional.ofNullable(move.trick())
        : Optional.empty();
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

  private void travel(Vector3 from, double heading, double speed) {
    placeThen = from;
    speedSince = now;
    this.heading = heading;
    this.speed = speed;
  }

  private Vector3 place() {
    Vector3 ahead = new Vector3(StrictMath.sin(heading), 0, StrictMath.cos(heading));
    return placeThen.plus(ahead.times(speed * (now - speedSince)));
  }

  private double height() {
    double elapsed = now - moveStart;
    double left = move.seconds() - elapsed;
    return isInAir() ? GRAVITY / 2 * elapsed * left + move.height() * left / move.seconds() : 0;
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
        SkaterState.AIR, checkSeconds("a jump", air), TrickNames.normalise(trick), bails, 0);
  }

  private static double checkSeconds(String move, double seconds) {
    return Limits.checkRange("The seconds of " + move, seconds, SHORTEST_MOVE, LONGEST_MOVE);
  }
}
