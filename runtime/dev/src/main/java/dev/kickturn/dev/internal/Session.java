package dev.kickturn.dev.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.host.Host;
import dev.kickturn.host.LuauUnavailableException;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.PluginStuckException;
import dev.kickturn.host.internal.run.LiveRun;
import dev.kickturn.host.internal.run.Start;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Update;
import dev.kickturn.host.report.Usage;
import dev.kickturn.preview.internal.LiveView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The game across reloads: one {@link LiveRun} after another. Only one thread may use it. */
final class Session implements AutoCloseable {
  private static final int MOST_ERRORS = 3;

  private final Feed feed;
  private final Consumer<List<Mistake>> onErrors;
  private final List<Mistake> errors = new ArrayList<>();
  private List<PluginSource> plugins = List.of();
  private LiveRun run = new LiveRun(Start.FRESH);
  private LiveView view = new LiveView(run.simulation(), 0);

  /** The consumer is told of the plugins' errors since they were last loaded, as those change. */
  Session(Feed feed, Consumer<List<Mistake>> onErrors) {
    this.feed = feed;
    this.onErrors = onErrors;
    show(run.begin(plugins));
  }

  /**
   * Puts new plugins in the place of the present ones, or if they do not start, starts those again.
   *
   * @return whether the new ones run
   */
  boolean load(List<PluginSource> next, boolean inMove) {
    Start start = end(inMove);
    boolean started = begin(start, next);
    if (started) {
      plugins = next;
    } else {
      guard(run::close);
      begin(start, plugins);
    }
    return started;
  }

  void restart(boolean keepSaved) {
    begin(end(false).atZero(keepSaved), plugins);
  }

  /** Throws an {@link InvalidInputException} for what a scenario could not do now. */
  void act(Map<String, Object> event) {
    if (run.isStuck()) {
      throw new InvalidInputException(
          "the game", "a plugin is stuck; mend it and save, or restart");
    }
    guard(() -> run.act(event));
    show(List.of());
  }

  void step(int updates) {
    if (!run.isStuck()) {
      guard(() -> show(run.step(updates)));
    }
  }

  LiveRun run() {
    return run;
  }

  Map<String, Usage> usages() {
    Host host = run.simulation().host();
    return host.plugins().stream().collect(Collectors.toMap(id -> id, host::usage));
  }

  @Override
  public void close() {
    guard(run::close);
  }

  private Start end(boolean inMove) {
    errors.clear();
    onErrors.accept(List.of());
    guard(run::close);
    return run.next(inMove);
  }

  private boolean begin(Start start, List<PluginSource> sources) {
    run = new LiveRun(start);
    try {
      List<Update> first = run.begin(sources);
      view = new LiveView(run.simulation(), run.clockAtStart());
      show(first);
      Host host = run.simulation().host();
      return host.plugins().stream().allMatch(host::isRunning);
    } catch (InvalidInputException e) {
      Mistake.allOf(e).forEach(this::note);
    } catch (PluginStuckException | LuauUnavailableException e) {
      note(Mistake.atFirstFrame(String.valueOf(e.getMessage())));
    }
    return false;
  }

  private void show(List<Update> updates) {
    List<?> events = view.follow(updates);
    feed.publish(view.parts(), events);
    updates.stream()
        .flatMap(update -> update.happenings().stream())
        .filter(it -> it instanceof Happening.Failed || it instanceof Happening.Stopped)
        .forEach(it -> note(Mistake.atFirstFrame(it.who() + " " + it.what())));
  }

  private void guard(Runnable callsPlugins) {
    try {
      callsPlugins.run();
    } catch (PluginStuckException e) {
      note(Mistake.atFirstFrame(String.valueOf(e.getMessage())));
    }
  }

  private void note(Mistake error) {
    if (!errors.contains(error)) {
      if (errors.size() == MOST_ERRORS) {
        errors.remove(MOST_ERRORS - 1); // The first ones are the likeliest causes.
      }
      errors.add(error);
      onErrors.accept(List.copyOf(errors));
    }
  }
}
