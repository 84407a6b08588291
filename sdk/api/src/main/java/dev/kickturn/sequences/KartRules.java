package dev.kickturn.sequences;

import dev.kickturn.internal.Chains;
import dev.kickturn.sequences.Kart.Status;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rules and helpers of Simple AnimaL, for a kart racer. A condition has its helper's name
 * without the "is": {@code isNoSpeed} is {@code "noSpeed"}.
 */
public final class KartRules {
  private static final double TOP_WALKING_SPEED = 20;
  private static final int COUNTDOWN_TICKS = 70;
  private static final int TARGET_LINKS = 2;

  private KartRules() {}

  /** A new playbook with these rules and their conditions, for a game's own kind of kart. */
  public static <K extends Kart> Playbook<K> playbook() {
    Playbook<K> playbook = new Playbook<>(KartRules::candidates);
    addMovement(playbook.conditions());
    addStatuses(playbook.conditions());
    return playbook;
  }

  /** The racer that this is or belongs to, through at most two targets; otherwise null. */
  public static @Nullable Kart racer(Kart kart) {
    Kart link = kart;
    for (int followed = 0; link != null && followed <= TARGET_LINKS; followed++) {
      if (link.character() != null) {
        return link;
      }
      link = link.target();
    }
    return null;
  }

  /** The character of that {@link #racer}, or null. */
  public static @Nullable String character(Kart kart) {
    Kart racer = racer(kart);
    return racer == null ? null : racer.character();
  }

  private static <K extends Kart> List<String> candidates(K kart, Conditions<K> all) {
    Predicate<String> is = name -> all.holds(name, kart);
    if (is.test("goalOverlay") || is.test("goalOverlaySecondcolor")) {
      return Chains.preferring("", "goal");
    }
    if (is.test("squished")) {
      return Chains.preferring("", "squish", "pain", "spin", "stand");
    }
    if (is.test("spinning")) {
      return Chains.preferring("", "spin", "stand");
    }
    if (is.test("pained")) {
      return Chains.preferring("", "pain", "spin", "stand");
    }
    if (is.test("tricking")) {
      String side = is.test("turningRight") ? "_right" : "_left";
      return Chains.preferring(side, "trick", "drift", "walk", "stand");
    }
    String steering = side(is.test("turningLeft"), is.test("turningRight"));
    if (is.test("noSpeed")) {
      return Chains.preferring(steering, "stand");
    }
    String drift = side(is.test("driftingLeft"), is.test("driftingRight"));
    if (!drift.isEmpty() && !is.test("airborne")) {
      return Chains.preferring(drift, "drift", "walk", "stand");
    }
    if (is.test("runSpeed")) {
      return Chains.preferring(steering, "run", "walk", "stand");
    }
    return is.test("walkSpeed")
        ? Chains.preferring(steering, "walk", "stand")
        : Chains.preferring(steering, "stand");
  }

  private static String side(boolean left, boolean right) {
    return left ? "_left" : right ? "_right" : "";
  }

  private static <K extends Kart> void addMovement(Conditions<K> all) {
    all.set("noSpeed", it -> it.speed() == 0)
        .set("walkSpeed", it -> it.speed() > 0 && it.speed() <= topWalkingSpeed(it))
        .set("runSpeed", it -> it.speed() > topWalkingSpeed(it))
        .setGraded("walkSpeedMultiplied", (it, share) -> it.speed() >= topWalkingSpeed(it) * share)
        .set("turningLeft", it -> it.steering() > 0)
        .set("turningRight", it -> it.steering() < 0)
        .set("driftingLeft", it -> it.drift() > 0)
        .set("driftingRight", it -> it.drift() < 0)
        .set("movingBackward", it -> it.speed() > 0 && facesAway(it))
        .set("movingForward", it -> it.speed() > 0 && !all.holds("movingBackward", it))
        .set("ascending", it -> all.holds("airborne", it) && it.verticalSpeed() > 0)
        .set("descending", it -> all.holds("airborne", it) && it.verticalSpeed() < 0);
  }

  private static <K extends Kart> void addStatuses(Conditions<K> all) {
    all.set("airborne", having(Status.AIRBORNE))
        .set("underwater", having(Status.UNDERWATER))
        .set("springing", having(Status.SPRINGING))
        .set("squished", having(Status.SQUISHED))
        .set(
            "spinning",
            it -> it.has(Status.SPUN_OUT) || it.has(Status.SKIDDING) || it.has(Status.SLIDING))
        .set("pained", it -> it.health() <= 0 || it.has(Status.TRICK_STUNNED))
        .set("tricking", it -> it.has(Status.TRICKING) && !it.has(Status.BATTLING))
        .set("countdown", it -> it.ticksToStart() >= 0 && it.ticksToStart() <= COUNTDOWN_TICKS)
        .set("countdownCharging", it -> all.holds("countdown", it) && it.has(Status.ACCELERATING))
        .set("respawning", having(Status.RESPAWNING))
        .set("dropDashing", having(Status.DROP_DASHING))
        .set("finished", having(Status.FINISHED))
        .set("hyudoro", having(Status.HYUDORO))
        .set("grow", having(Status.GROWN))
        .set("shrink", having(Status.SHRUNK))
        .set("invincible", having(Status.INVINCIBLE))
        .set("chainChomp", having(Status.CHAIN_CHOMP))
        .set("goalOverlay", having(Status.GOAL_OVERLAY))
        .set("goalOverlaySecondcolor", having(Status.GOAL_SECOND_COLOUR));
  }

  private static Predicate<Kart> having(Status status) {
    return kart -> kart.has(status);
  }

  private static double topWalkingSpeed(Kart kart) {
    return TOP_WALKING_SPEED * kart.scale();
  }

  private static boolean facesAway(Kart kart) {
    int degrees = Math.floorMod((int) Math.floor(kart.slip()), 360);
    return degrees > 90 && degrees < 270;
  }
}
