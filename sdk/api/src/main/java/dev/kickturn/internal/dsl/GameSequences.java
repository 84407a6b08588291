package dev.kickturn.internal.dsl;

import dev.kickturn.Clip;
import dev.kickturn.Cue;
import dev.kickturn.Log;
import dev.kickturn.Skater;
import dev.kickturn.SkaterEvents;
import dev.kickturn.SkaterState;
import dev.kickturn.dsl.Sequences;
import dev.kickturn.internal.GameStage;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.layers.LayerStage;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Priority;
import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Rules;
import dev.kickturn.sequences.Selector;
import dev.kickturn.sequences.SkaterMoment;
import dev.kickturn.sequences.SkaterRules;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@link Sequences} as a selector on the lower layer of the stage. */
public final class GameSequences implements Sequences {
  private final Map<String, Reel> reels = new HashMap<>();
  private final Playbook<SkaterMoment> playbook = SkaterRules.playbook();
  private final Selector<SkaterMoment> selector;
  private final GameStage.Slot slot;
  private final Skater skater;
  private final SkaterEvents events;

  private record Moment(SkaterState state, double speed, double verticalSpeed, boolean switched)
      implements SkaterMoment {}

  public GameSequences(GameStage stage, Skater skater, SkaterEvents events, Log log) {
    this.skater = skater;
    this.events = events;
    slot = stage.forSequences(this::tick);
    selector = new Selector<>(playbook, reels::get, slot, log::warn);
    selector.fade(Limits.DEFAULT_BLEND).stopWithoutMatch();
  }

  @Override
  public Sequences playOn(Animator animator) {
    slot.playLayersOn(new LayerStage(animator, Priority.IDLE));
    return this;
  }

  @Override
  public Sequences define(String name, Layer layer) {
    return define(name, Reel.looping(layer));
  }

  @Override
  public Sequences define(String name, Clip clip) {
    return define(name, Reel.looping(clip));
  }

  @Override
  public Sequences define(String name, Reel reel) {
    if (name.equals(Cue.NOTHING)) {
      throw new IllegalArgumentException("a sequence needs a name");
    }
    reels.put(name, slot.checkPlayable(reel));
    return this;
  }

  @Override
  public Sequences onCue(Consumer<Cue> hook) {
    playbook.onCue((moment, cue) -> hook.accept(cue));
    return this;
  }

  @Override
  public Sequences onCue(String name, Consumer<Cue> hook) {
    playbook.onCue(name, (moment, cue) -> hook.accept(cue));
    return this;
  }

  @Override
  public Sequences hook(Function<Cue, @Nullable String> hook) {
    playbook.hook((moment, cue) -> hook.apply(cue));
    return this;
  }

  @Override
  public Sequences hook(String name, Function<Cue, @Nullable String> hook) {
    playbook.hook(name, (moment, cue) -> hook.apply(cue));
    return this;
  }

  @Override
  public Sequences condition(String name, Predicate<SkaterMoment> condition) {
    playbook.conditions().set(name, condition);
    return this;
  }

  @Override
  public Sequences rules(Rules<SkaterMoment> rules) {
    playbook.rules(rules);
    return this;
  }

  @Override
  public Sequences fade(double seconds) {
    selector.fade(Limits.checkBlend(seconds));
    return this;
  }

  @Override
  public String current() {
    return selector.current();
  }

  private void tick(double seconds) {
    Skater.Reading now = skater.reading().orElse(null);
    if (now == null) {
      selector.show(Cue.NOTHING, false);
    } else {
      selector.tick(
          new Moment(events.state(), now.speed(), now.verticalSpeed(), now.switched()), seconds);
    }
  }
}
