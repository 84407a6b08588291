package dev.kickturn.sequences;

import dev.kickturn.SkaterState;
import dev.kickturn.internal.Chains;
import java.util.List;

/**
 * The rules for a skater. The first condition that holds gives the names; while he rides switch,
 * each is first tried with {@code _switch}.
 *
 * <ol>
 *   <li>{@link #BAILING}: {@code bail}
 *   <li>{@link #GRINDING}: {@code grind}
 *   <li>{@link #AIRBORNE}: {@code rise} or {@code fall}, then {@code air}
 *   <li>{@link #STANDING}: {@code stand}
 *   <li>{@link #RIDING}: {@code ride_fast} if he is {@link #FAST}, then {@code ride}
 * </ol>
 *
 * <p>No row falls back to another, because the game's own animation is the better stand-in.
 */
public final class SkaterRules {
  /** In a bail. */
  public static final String BAILING = "bailing";

  /** On a rail or ledge. */
  public static final String GRINDING = "grinding";

  /** In a jump. */
  public static final String AIRBORNE = "airborne";

  /** Moving upwards. */
  public static final String RISING = "rising";

  /** On the board and the ground, below 0.1 metres a second. */
  public static final String STANDING = "standing";

  /** On the board and the ground, and not {@link #STANDING}. */
  public static final String RIDING = "riding";

  /** Above 8 metres a second, times the amount. */
  public static final String FAST = "fast";

  /** With the other foot in front. */
  public static final String SWITCHED = "switched";

  private static final double CREEP = 0.1;
  private static final double FAST_SPEED = 8;
  private static final String SWITCH = "_switch";

  private SkaterRules() {}

  /** A new playbook with these rules and their conditions. */
  public static Playbook<SkaterMoment> playbook() {
    Playbook<SkaterMoment> playbook = new Playbook<>(SkaterRules::candidates);
    Conditions<SkaterMoment> all = playbook.conditions();
    all.set(BAILING, it -> it.state() == SkaterState.WIPEOUT)
        .set(GRINDING, it -> it.state() == SkaterState.GRINDING)
        .set(AIRBORNE, it -> it.state() == SkaterState.AIR)
        .set(RISING, it -> it.verticalSpeed() > 0)
        .set(STANDING, it -> it.state() == SkaterState.RIDING && it.speed() < CREEP)
        .set(RIDING, it -> it.state() == SkaterState.RIDING && !all.holds(STANDING, it))
        .setGraded(FAST, (it, amount) -> it.speed() > FAST_SPEED * amount)
        .set(SWITCHED, SkaterMoment::switched);
    return playbook;
  }

  /** Every name that these rules can propose. */
  public static List<String> names() {
    return Chains.preferring(
        SWITCH, "bail", "grind", "rise", "fall", "air", "stand", "ride_fast", "ride");
  }

  private static List<String> candidates(SkaterMoment skater, Conditions<SkaterMoment> all) {
    String stance = all.holds(SWITCHED, skater) ? SWITCH : "";
    if (all.holds(BAILING, skater)) {
      return Chains.preferring(stance, "bail");
    }
    if (all.holds(GRINDING, skater)) {
      return Chains.preferring(stance, "grind");
    }
    if (all.holds(AIRBORNE, skater)) {
      return Chains.preferring(stance, all.holds(RISING, skater) ? "rise" : "fall", "air");
    }
    if (all.holds(STANDING, skater)) {
      return Chains.preferring(stance, "stand");
    }
    if (!all.holds(RIDING, skater)) {
      return Chains.preferring(stance);
    }
    return all.holds(FAST, skater)
        ? Chains.preferring(stance, "ride_fast", "ride")
        : Chains.preferring(stance, "ride");
  }
}
