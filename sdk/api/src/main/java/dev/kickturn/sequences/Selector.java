package dev.kickturn.sequences;

import dev.kickturn.Cue;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses for one character: the rules propose names, hooks may overrule them, the first defined
 * name wins, and the stage fades to it if it is not the one shown.
 *
 * @param <S> what is known of the character
 */
public final class Selector<S> {
  private final Playbook<S> playbook;
  private final Function<String, @Nullable Reel> reels;
  private final Stage stage;
  private final Consumer<String> report;
  private final List<String> reported = new ArrayList<>();
  private double fade;
  private boolean stopsWithoutMatch;
  private String current = Cue.NOTHING;
  private @Nullable Reel shown;
  private double seconds;
  private int timer;

  /**
   * Starts with nothing shown, and cuts between reels.
   *
   * @param reels what a name stands for; null if it is not defined
   * @param report is told, once each, of names that were wanted and are not defined
   */
  public Selector(
      Playbook<S> playbook,
      Function<String, @Nullable Reel> reels,
      Stage stage,
      Consumer<String> report) {
    this.playbook = playbook;
    this.reels = reels;
    this.stage = stage;
    this.report = report;
  }

  /** Sets the seconds of a change. */
  public Selector<S> fade(double seconds) {
    fade = Limits.checkAtLeast("fade", seconds, 0);
    return this;
  }

  /** Shows nothing when no candidate is defined, instead of reporting that and keeping the last. */
  public Selector<S> stopWithoutMatch() {
    stopsWithoutMatch = true;
    return this;
  }

  /** The name that is shown, or {@link Cue#NOTHING}. */
  public String current() {
    return current;
  }

  /**
   * Chooses, and then starts the new reel or moves the timer on. Call it after the game's logic.
   *
   * @param elapsed the seconds since the tick before
   */
  public void tick(S subject, double elapsed) {
    seconds += elapsed;
    int before = timer;
    String name = choose(subject);
    if (!show(name, false) && name.equals(current)) {
      advance(before, elapsed);
    }
  }

  /**
   * Runs the rules and hooks, and shows nothing yet. If no candidate is defined it answers the best
   * one all the same, unless it is to {@link #stopWithoutMatch}.
   */
  public String choose(S subject) {
    List<String> candidates = playbook.rules().candidates(subject, playbook.conditions());
    Turn cue = new Turn(subject, candidates);
    List<Hook<S>> hooks = playbook.hooks();
    for (int i = 0; i < hooks.size(); i++) {
      String answer = cue.ask(hooks.get(i));
      if (answer != null) {
        if (answer.equals(Cue.NOTHING) || reels.apply(answer) != null) {
          return answer;
        }
        reportOnce("A hook chose \"" + answer + "\", which is not defined.");
      }
    }
    for (String name : candidates) {
      if (reels.apply(name) != null) {
        return name;
      }
    }
    return stopsWithoutMatch || candidates.isEmpty() ? Cue.NOTHING : candidates.get(0);
  }

  /**
   * Fades to a name, or to {@link Cue#NOTHING}. One that is not defined is reported, and what is
   * shown stays.
   *
   * @param restart whether the reel that is shown already starts again
   * @return whether the stage was told anything
   */
  @SuppressWarnings("ReferenceEquality") // A name that is defined anew has another reel.
  public boolean show(String name, boolean restart) {
    Reel reel = reels.apply(name);
    if (reel == null && !name.equals(Cue.NOTHING)) {
      reportOnce("There is nothing to show for \"" + name + "\".");
      return false;
    }
    if (name.equals(current) && reel == shown && !restart) {
      return false;
    }
    current = name;
    shown = reel;
    seconds = 0;
    timer = 1;
    if (reel == null) {
      stage.stop(fade);
    } else {
      stage.play(reel, fade);
    }
    return true;
  }

  private void advance(int before, double elapsed) {
    Reel reel = shown;
    if (reel == null) {
      return;
    }
    if (reel.frameCount() > 0) {
      timer = reel.frameCount() > 1 && timer < reel.frameCount() ? timer + 1 : 1;
      stage.seek(Math.max(1, timer) - 1);
      return;
    }
    if (timer != before) {
      double shift = ((double) timer - before) * elapsed * reel.speed();
      stage.seek(timer < 1 ? 0 : Math.max(0, stage.position() + shift));
    }
    timer = timer < 1 ? 1 : timer + 1;
  }

  private void reportOnce(String problem) {
    if (!reported.contains(problem)) {
      reported.add(problem);
      report.accept(problem);
    }
  }

  private final class Turn implements Cue {
    private final S subject;
    private final List<String> candidates;
    private @Nullable String chosen;

    Turn(S subject, List<String> candidates) {
      this.subject = subject;
      this.candidates = candidates;
    }

    @Nullable String ask(Hook<S> hook) {
      chosen = null;
      String answer = hook.choose(subject, this);
      return answer != null ? answer : chosen;
    }

    @Override
    public void choose(String name) {
      chosen = Objects.requireNonNull(name);
    }

    @Override
    public List<String> candidates() {
      return candidates;
    }

    @Override
    public String current() {
      return current;
    }

    @Override
    public double seconds() {
      return seconds;
    }

    @Override
    public boolean is(String condition) {
      return playbook.conditions().holds(condition, subject);
    }

    @Override
    public boolean is(String condition, double amount) {
      return playbook.conditions().holds(condition, subject, amount);
    }

    @Override
    public int timer() {
      return timer;
    }

    @Override
    public void setTimer(int value) {
      timer = value;
    }
  }
}
