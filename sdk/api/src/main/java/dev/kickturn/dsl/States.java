package dev.kickturn.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.internal.GameStage;
import dev.kickturn.internal.Helper;
import dev.kickturn.internal.Limits;
import dev.kickturn.sequences.Reel;
import dev.kickturn.states.StateMachine;
import dev.kickturn.states.StateTable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One requested state, whose clip is applied at the end of the tick and covers any sequence. {@link
 * dev.kickturn.AnimationStates} defines states with checks at compile time. Needs {@code
 * skater.animation}.
 *
 * <pre>{@code
 * states.letters(() -> regular ? "r" : "");
 * states.request(Mood.HAPPY);
 * }</pre>
 *
 * <p>Requesting the same state again changes nothing. It is paced as {@link Sequences} are.
 */
@Helper
public final class States {
  private final Map<String, Reel> reels = new HashMap<>();
  private final StateTable table = new StateTable().separator("-").fallBack();
  private final StateMachine machine;
  private Supplier<String> letters = () -> "";
  private boolean requested;
  private boolean forced;

  /** Generated code calls this. */
  public States(GameStage stage, Log log) {
    machine = new StateMachine(table, reels::get, stage.forStates(seconds -> apply()), log::warn);
    machine.fade(Limits.DEFAULT_BLEND).restartSameClip(true);
  }

  /** Defines a state whose clip loops. */
  public States define(String state, Clip clip) {
    return define(state, "", Reel.looping(clip));
  }

  /**
   * Defines a state's clip for some letters, or for none.
   *
   * @throws IllegalArgumentException for an empty name, or sprite frames
   */
  public States define(String state, String letters, Reel reel) {
    GameStage.clipOf(reel);
    reels.put(table.add(state).clipName(state, letters), reel);
    return this;
  }

  /**
   * Sets what gives the letters, on each tick. If the state has no clip for them all, the last one
   * is dropped until it has.
   */
  public States letters(Supplier<String> letters) {
    this.letters = letters;
    return this;
  }

  /** Adds a function from the requested state to the one that plays, asked on each tick. */
  public States override(UnaryOperator<String> instead) {
    machine.override(it -> it.withState(table.number(instead.apply(table.name(it.state())))));
    return this;
  }

  /** Sets what is called when a clip is chosen, with a name such as {@code HAPPY-r}. */
  public States onApply(Consumer<String> callback) {
    machine.onApply(callback);
    return this;
  }

  /** Sets the seconds over which a clip blends in, from 0 to 2. They are 0.15 by default. */
  public States fade(double seconds) {
    machine.fade(Limits.checkBlend(seconds));
    return this;
  }

  /** Requests the state that has this constant's name. */
  public void request(Enum<?> state) {
    request(state.name());
  }

  /**
   * Requests a state.
   *
   * @throws IllegalArgumentException if it is not defined
   */
  public void request(String state) {
    machine.request(table.number(state));
    requested = true;
  }

  /** Has this tick's state start again, even if it is the same as before. */
  public void force() {
    forced = true;
  }

  /** Requests no state, so that a sequence or the game's own animation shows. */
  public void clear() {
    requested = false;
  }

  /** The state that is requested. */
  public Optional<String> requested() {
    return requested ? Optional.of(table.name(machine.state())) : Optional.empty();
  }

  private void apply() {
    boolean force = forced;
    forced = false;
    if (requested) {
      machine.apply(letters.get(), force);
    } else {
      machine.clear();
    }
  }
}
