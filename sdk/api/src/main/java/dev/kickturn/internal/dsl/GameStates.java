package dev.kickturn.internal.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Log;
import dev.kickturn.dsl.States;
import dev.kickturn.internal.GameStage;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.layers.LayerStage;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Priority;
import dev.kickturn.sequences.Reel;
import dev.kickturn.states.StateMachine;
import dev.kickturn.states.StateTable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** {@link States} as a state machine on the upper layer of the stage. */
public final class GameStates implements States {
  private final Map<String, Reel> reels = new HashMap<>();
  private final StateTable table = new StateTable().separator("-").fallBack();
  private final GameStage.Slot slot;
  private final StateMachine machine;
  private Supplier<String> letters = () -> "";
  private boolean requested;
  private boolean forced;

  public GameStates(GameStage stage, Log log) {
    slot = stage.forStates(seconds -> apply());
    machine = new StateMachine(table, reels::get, slot, log::warn);
    machine.fade(Limits.DEFAULT_BLEND).restartSameClip(true);
  }

  @Override
  public States playOn(Animator animator) {
    slot.playLayersOn(new LayerStage(animator, Priority.MOVEMENT));
    return this;
  }

  @Override
  public States define(String state, Layer layer) {
    return define(state, "", Reel.looping(layer));
  }

  @Override
  public States define(String state, Clip clip) {
    return define(state, "", Reel.looping(clip));
  }

  @Override
  public States define(String state, String letters, Reel reel) {
    slot.checkPlayable(reel);
    reels.put(table.add(state).clipName(state, letters), reel);
    return this;
  }

  @Override
  public States letters(Supplier<String> letters) {
    this.letters = letters;
    return this;
  }

  @Override
  public States override(UnaryOperator<String> instead) {
    machine.override(it -> it.withState(table.number(instead.apply(table.name(it.state())))));
    return this;
  }

  @Override
  public States onApply(Consumer<String> callback) {
    machine.onApply(callback);
    return this;
  }

  @Override
  public States fade(double seconds) {
    machine.fade(Limits.checkBlend(seconds));
    return this;
  }

  @Override
  public void request(Enum<?> state) {
    request(state.name());
  }

  @Override
  public void request(String state) {
    machine.request(table.number(state));
    requested = true;
  }

  @Override
  public void force() {
    forced = true;
  }

  @Override
  public void clear() {
    requested = false;
  }

  @Override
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
