package dev.kickturn.states;

import dev.kickturn.Cue;
import dev.kickturn.sequences.Hook;
import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Selector;
import dev.kickturn.sequences.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One character's requested state, 0 at first. A request shows nothing by itself: the game calls
 * {@link #apply} late in its frame, so the last request of a frame wins.
 */
public final class StateMachine {
  private final StateTable table;
  private final Playbook<Request> playbook;
  private final Selector<Request> selector;
  private final List<UnaryOperator<Request>> overrides = new ArrayList<>();
  private Consumer<String> callback = name -> {};
  private boolean appliesAlways;
  private boolean restarts;
  private int state;
  private String applied = Cue.NOTHING;

  /**
   * Starts with nothing shown, and cuts between clips.
   *
   * @param reels what a clip's name stands for; null if it is missing
   * @param report is told once of each missing clip, in whose place the last one stays
   */
  public StateMachine(
      StateTable table,
      Function<String, @Nullable Reel> reels,
      Stage stage,
      Consumer<String> report) {
    this.table = table;
    playbook = new Playbook<>((request, conditions) -> table.candidates(request));
    selector = new Selector<>(playbook, reels, stage, report);
  }

  /** Sets the seconds of a cross-fade. */
  public StateMachine fade(double seconds) {
    selector.fade(seconds);
    return this;
  }

  /** Adds a change that each request goes through, after the others. The state itself stays. */
  public StateMachine override(UnaryOperator<Request> override) {
    overrides.add(override);
    return this;
  }

  /**
   * Adds a hook, which may {@linkplain Cue#choose choose} any clip in place of the composed one.
   */
  public StateMachine onCue(BiConsumer<Request, Cue> hook) {
    playbook.onCue(hook);
    return this;
  }

  /** The older form of {@link #onCue}, whose hook returns its choice. */
  public StateMachine hook(Hook<Request> hook) {
    playbook.hook(hook);
    return this;
  }

  /** Sets what is called with the clip's name each time that one is applied. */
  public StateMachine onApply(Consumer<String> callback) {
    this.callback = callback;
    return this;
  }

  /** Sets whether an unchanged name is applied even without force, as for a player. */
  public StateMachine applyAlways(boolean always) {
    appliesAlways = always;
    return this;
  }

  /** Sets whether applying the clip that is shown starts it again. By default it plays on. */
  public StateMachine restartSameClip(boolean restarts) {
    this.restarts = restarts;
    return this;
  }

  /**
   * Sets the state.
   *
   * @throws IllegalArgumentException if the table has no such state
   */
  public void request(int state) {
    table.name(state);
    this.state = state;
  }

  /** The requested state. */
  public int state() {
    return state;
  }

  /** The clip's name that was applied last, even if it is missing; empty before the first. */
  public String applied() {
    return applied;
  }

  /**
   * Composes the clip's name, and if it is new or this is forced, fades to it and calls back.
   *
   * @return whether it did
   */
  public boolean apply(String letters, boolean force) {
    Request request = new Request(state, letters, force);
    for (UnaryOperator<Request> override : overrides) {
      request = override.apply(request);
    }
    String name = selector.choose(request);
    if (name.equals(applied) && !request.forced() && !appliesAlways) {
      return false;
    }
    applied = name;
    selector.show(name, restarts);
    callback.accept(name);
    return true;
  }

  /** Shows nothing until the next {@link #apply}. */
  public void clear() {
    applied = Cue.NOTHING;
    selector.show(Cue.NOTHING, false);
  }
}
