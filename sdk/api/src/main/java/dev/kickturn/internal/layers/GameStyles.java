package dev.kickturn.internal.layers;

import dev.kickturn.Animation;
import dev.kickturn.Log;
import dev.kickturn.Pop;
import dev.kickturn.Side;
import dev.kickturn.Skater;
import dev.kickturn.SkaterState;
import dev.kickturn.internal.GameNames;
import dev.kickturn.internal.Jumps;
import dev.kickturn.internal.calls.LifecycleCalls;
import dev.kickturn.internal.calls.SkaterEventCalls;
import dev.kickturn.internal.dsl.KnownTricks;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Ending;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Priority;
import dev.kickturn.layers.Styles;
import dev.kickturn.layers.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@link Styles}, which follows each jump as the game does for a replacement. */
public final class GameStyles implements Styles {
  private static final double GROUND_FADE = 0.25;
  private static final double QUICK_FADE = 0.15;
  private static final String ANY_TRICK = "";

  private final Animator animator;
  private final Animation animation;
  private final Skater skater;
  private final SkaterEventCalls events;
  private final Log log;
  private final List<Style> styles = new ArrayList<>();
  private Supplier<Double> amount = () -> 1.0;
  private @Nullable Layer riding;
  private @Nullable Layer grinding;
  private SkaterState state = SkaterState.NONE;

  /** What shows now. On the ground it loops, and in the air this class tells it the time. */
  private @Nullable Shown shown;

  /** Negative until the first tick of a jump. */
  private double airTime;

  private double predictedAir;
  private boolean measured;
  private boolean mirroredJump;

  private record Style(String trick, Pop pop, FileLayer layer) {}

  private record Shown(Layer layer, boolean mirrored, Track track) {}

  public GameStyles(
      Animator animator,
      Animation animation,
      Skater skater,
      SkaterEventCalls events,
      LifecycleCalls lifecycle,
      Log log) {
    this.animator = animator;
    this.animation = animation;
    this.skater = skater;
    this.events = events;
    this.log = log;
    events.onSkaterState((now, before) -> enter(now));
    lifecycle.onLoad(this::catchUp);
    lifecycle.onTick(millis -> tick(millis / 1000));
  }

  @Override
  public Styles trick(String trick, Layer layer) {
    return trick(trick, Pop.ANY, layer);
  }

  @Override
  public Styles trick(String trick, Pop pop, Layer layer) {
    String name = GameNames.lowerCase(trick);
    if (!KnownTricks.contains(name)) {
      log.warn(KnownTricks.warning(name));
    }
    return name.equals(ANY_TRICK) ? this : define(name, pop, layer);
  }

  /** For a trick whose name the compiler has checked. */
  public Styles define(String trick, Pop pop, Layer layer) {
    FileLayer file = (FileLayer) layer;
    if (file.takeoffMark < 0) {
      throw new IllegalArgumentException(
          layer.name() + " has no takeoff mark, so it cannot be fitted to a jump");
    }
    styles.add(new Style(trick, pop, file));
    return this;
  }

  @Override
  public Styles anyJump(Layer layer) {
    return define(ANY_TRICK, Pop.ANY, layer);
  }

  @Override
  public Styles riding(Layer layer) {
    riding = layer;
    return this;
  }

  @Override
  public Styles grinding(Layer layer) {
    grinding = layer;
    return this;
  }

  @Override
  public Styles amount(Supplier<Double> weight) {
    amount = weight;
    return this;
  }

  /** A plugin that loads during a level hears of no change until the skater's next. */
  private void catchUp() {
    SkaterState now = events.skaterState();
    state = now == null || now == SkaterState.AIR ? SkaterState.NONE : now;
  }

  private void enter(SkaterState next) {
    if (next == SkaterState.AIR) {
      show(null, false, QUICK_FADE);
      airTime = -1;
      measured = false;
      predictedAir = 0;
      mirroredJump = skater.leadingFoot() == Side.LEFT;
    } else if (next != SkaterState.RIDING && next != SkaterState.GRINDING) {
      show(null, false, QUICK_FADE);
    } else if (state == SkaterState.AIR && shown != null) {
      land(shown);
    }
    state = next;
  }

  private void land(Shown jump) {
    FileLayer layer = (FileLayer) jump.layer();
    if (layer.landingMark >= 0) {
      jump.track().seek(layer.landingMark).speed(1);
    }
    show(
        null,
        false,
        layer.landingMark < 0 ? QUICK_FADE : Jumps.fadeOut(layer.duration() - layer.landingMark));
  }

  private void tick(double seconds) {
    if (state == SkaterState.AIR) {
      followJump(seconds);
    } else {
      Layer wanted =
          state == SkaterState.RIDING ? riding : state == SkaterState.GRINDING ? grinding : null;
      show(wanted, wanted != null && skater.leadingFoot() == Side.LEFT, GROUND_FADE);
    }
    if (shown != null) {
      shown.track().weight(Math.max(0, Math.min(1, amount.get())));
    }
  }

  private void followJump(double seconds) {
    airTime = airTime < 0 ? 0 : airTime + seconds;
    if (!measured && airTime >= Jumps.MEASURED_AFTER) {
      Skater.Reading now = skater.reading().orElse(null);
      measured = true;
      predictedAir = now == null ? 0 : Jumps.predictAir(now.verticalSpeed(), airTime);
    }
    if (airTime >= Jumps.NAMED_AFTER && airTime < Jumps.CHOSEN_UNTIL) {
      show(choose(animation.trick().orElse(ANY_TRICK)), mirroredJump, Jumps.FADE_IN);
    }
    if (shown != null) {
      FileLayer layer = (FileLayer) shown.layer();
      // It shows one update from now.
      shown
          .track()
          .seek(
              Jumps.timeInAir(
                  layer.takeoffMark, layer.landingMark, predictedAir, airTime + seconds));
    }
  }

  /** The exact pop beats any pop, and that beats any jump. Of equals the latest counts. */
  private @Nullable Layer choose(String trick) {
    Pop pop = Jumps.popOf(predictedAir);
    Layer best = null;
    int bestFit = 1;
    for (Style style : styles) {
      int fit =
          style.trick().equals(ANY_TRICK)
              ? 1
              : !style.trick().equals(trick)
                  ? 0
                  : style.pop() == Pop.ANY ? 2 : style.pop() == pop ? 3 : 0;
      if (fit >= bestFit) {
        best = style.layer();
        bestFit = fit;
      }
    }
    return best;
  }

  private void show(@Nullable Layer layer, boolean mirrored, double fade) {
    if (shown != null) {
      if (shown.layer().equals(layer)
          && shown.mirrored() == mirrored
          && shown.track().isPlaying()) {
        return;
      }
      shown.track().stop(fade);
      shown = null;
    }
    if (layer != null) {
      Track track = animator.play(layer).fadeIn(fade).mirror(mirrored);
      if (state == SkaterState.AIR) {
        track.priority(Priority.MOVEMENT).ending(Ending.HOLD).speed(0);
      } else {
        track.priority(Priority.CORE).loop();
      }
      shown = new Shown(layer, mirrored, track);
    }
  }
}
