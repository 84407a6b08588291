package dev.kickturn.states;

import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Stage;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The states and letters of an entity in Bug Fables, as a preset of {@link StateMachine}. */
public final class BugFables {
  private static final int FIRST_UNNAMED = 100;
  private static final double HOVER = 0.1;

  private final StateTable table = table();
  private final StateMachine machine;
  private final Stage stage;
  private final Set<Flag> flags = new HashSet<>();
  private Consumer<String> callback = name -> {};
  private double height;
  private int character;
  private @Nullable Watched seen;

  /** What the letters depend on. */
  private record Watched(
      int character,
      int state,
      boolean facingAway,
      boolean talking,
      boolean flying,
      boolean iced) {}

  /** What may be true of an entity. None is at first. */
  public enum Flag {
    /** An unchanged name is applied all the same. */
    PLAYER,
    /** As for the player. */
    FOLLOWER,
    IN_ICE,
    HAS_ICE_CLIPS,
    /** The letter {@code i} takes both of the ice flags, and not either. */
    ICE_NEEDS_BOTH,
    /** Hurt, and held still. */
    IN_ICE_CUBE,
    /** An ice cube neither hurts nor holds it. */
    IGNORES_ICE_CUBE,
    /** Set by {@link #lateUpdate} from the height. */
    FLYING,
    NEVER_FLIES,
    TALKING,
    NEVER_TALKS,
    FACING_AWAY,
    /** It has clips from behind, and may use them now. */
    HAS_BACK_CLIPS,
    DIGGING,
    HAS_DIG_CLIPS
  }

  /** See {@link StateMachine#StateMachine}. */
  public BugFables(Function<String, @Nullable Reel> reels, Stage stage, Consumer<String> report) {
    this.stage = stage;
    machine =
        new StateMachine(table, reels, stage, report)
            .override(it -> isIced() ? it.withLetters(it.letters() + "i") : it)
            .override(it -> it.forced() ? it.withLetters(it.letters().replace("u", "")) : it)
            .override(this::fakeHurtAsHurt)
            .onApply(name -> callback.accept(name));
  }

  /** A new table of the 33 named states, and the unnamed ones from 100 up. */
  public static StateTable table() {
    String names =
        "Idle Walk Jump Fall ItemGet Angry Sad Upset Happy Surprised Flustered Hurt Death"
            + " BattleIdle Sleep Fallen HurtFallen WeakBattleIdle KO PickAction WeakPickAction"
            + " Woobly HurtWooble Chase Block SleepFallen AirTackle ItemWalk TossItem Sit FakeHurt"
            + " Dig DigMove";
    return new StateTable(names.split(" ", -1)).unnamedFrom(FIRST_UNNAMED);
  }

  /** Where states are requested, the fade is set, and letters of one's own are applied. */
  public StateMachine machine() {
    return machine;
  }

  /** Sets the machine's callback, and has it also called when the character changes. */
  public BugFables onApply(Consumer<String> callback) {
    this.callback = callback;
    return this;
  }

  /** Sets or clears a flag. */
  public BugFables set(Flag flag, boolean on) {
    if (on) {
      flags.add(flag);
    } else {
      flags.remove(flag);
    }
    machine.applyAlways(has(Flag.PLAYER) || has(Flag.FOLLOWER));
    return this;
  }

  /** Whether a flag is set. */
  public boolean has(Flag flag) {
    return flags.contains(flag);
  }

  /** The older name of {@link #has}. */
  public boolean is(Flag flag) {
    return has(flag);
  }

  /** Sets its height above the ground. It flies above 0.1. */
  public BugFables height(double height) {
    this.height = height;
    return this;
  }

  /** Says that it is drawn as another character from now on. It starts as 0. */
  public void becomeCharacter(int character) {
    if (character != this.character) {
      this.character = character;
      callback.accept(machine.applied());
    }
  }

  /** Applies the state by force and with no letters, as when the entity is enabled. */
  public void force() {
    machine.apply("", true);
  }

  /** Chooses the letters and applies the state, if anything that they depend on has changed. */
  public void lateUpdate() {
    boolean frozen = has(Flag.IN_ICE_CUBE) && !has(Flag.IGNORES_ICE_CUBE);
    stage.pause(frozen);
    if (frozen) {
      machine.request(table.number("Hurt"));
    }
    if (!watched().equals(seen)) {
      if (has(Flag.DIGGING) && has(Flag.HAS_DIG_CLIPS) && isIn("Idle", "Walk")) {
        machine.request(table.number(isIn("Idle") ? "Dig" : "DigMove"));
      }
      String letters = letters();
      if (letters.equals("t") || !isIn("Idle", "Walk", "Jump", "Fall")) {
        set(Flag.FACING_AWAY, false);
      }
      seen = watched(); // Before the callback, whose own request must count as a change.
      machine.apply(letters, false);
    }
    set(Flag.FLYING, isAloft());
  }

  private String letters() {
    boolean talks = has(Flag.TALKING) && !has(Flag.NEVER_TALKS);
    if (isAloft() && hasFlyingClip()) {
      return talks ? "ft" : "f";
    }
    if (talks && machine.state() < FIRST_UNNAMED) {
      return "t";
    }
    boolean showsBack = has(Flag.FACING_AWAY) && has(Flag.HAS_BACK_CLIPS);
    return showsBack && isIn("Idle", "Walk", "Jump") ? "b" : "";
  }

  private boolean hasFlyingClip() {
    return isIn(
        "Idle", "Walk", "ItemGet", "Hurt", "BattleIdle", "Sleep", "Woobly", "Chase", "ItemWalk");
  }

  private Request fakeHurtAsHurt(Request request) {
    if (request.state() != table.number("FakeHurt")) {
      return request;
    }
    boolean addsFlight = has(Flag.FLYING) && !request.letters().contains("f");
    return request
        .withState(table.number("Hurt"))
        .withLetters(addsFlight ? "f" + request.letters() : request.letters());
  }

  private Watched watched() {
    return new Watched(
        character,
        machine.state(),
        has(Flag.FACING_AWAY),
        has(Flag.TALKING),
        has(Flag.FLYING),
        has(Flag.HAS_ICE_CLIPS) && has(Flag.IN_ICE));
  }

  private boolean isIced() {
    return has(Flag.ICE_NEEDS_BOTH)
        ? has(Flag.IN_ICE) && has(Flag.HAS_ICE_CLIPS)
        : has(Flag.IN_ICE) || has(Flag.HAS_ICE_CLIPS);
  }

  private boolean isAloft() {
    return height > HOVER && !has(Flag.NEVER_FLIES);
  }

  private boolean isIn(String... states) {
    for (String state : states) {
      if (machine.state() == table.number(state)) {
        return true;
      }
    }
    return false;
  }
}
