package dev.kickturn.dev.internal;

import dev.kickturn.host.PluginSource;
import dev.kickturn.host.Simulation;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Runs a {@link Session} in real time, on a thread of its own. Time stands while no page is open.
 */
final class LiveGame implements AutoCloseable {
  private static final long NANOS_A_TICK = Math.round(1e9 / Simulation.DEFAULT_RATE);

  /** After a longer delay the game carries on from there, and does not race to catch up. */
  private static final long MOST_NANOS_BEHIND = 6 * NANOS_A_TICK;

  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(Threads.named("game"));
  private final Feed feed;
  private final Session session;
  private Pacing pacing = new Pacing(false, 1);
  private double updatesDue;
  private long nextTick = System.nanoTime();

  /** At a pace of 1 the game keeps up with real time. */
  record Pacing(boolean paused, double pace) {}

  LiveGame(Feed feed, Consumer<List<Mistake>> onErrors) {
    this.feed = feed;
    session = new Session(feed, onErrors);
    feed.publish("pacing", pacing);
    thread.execute(this::tick);
  }

  /** Does something between two updates, and passes on what it returns or throws. */
  <T> T ask(Function<Session, T> work) {
    try {
      return thread.submit(() -> work.apply(session)).get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException known ? known : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("The server is stopping");
    }
  }

  void tell(Consumer<Session> work) {
    ask(
        it -> {
          work.accept(it);
          return it;
        });
  }

  /** Someone who has paused in the middle of a trick sees that moment with the new plugins. */
  boolean load(List<PluginSource> plugins) {
    return ask(it -> it.load(plugins, pacing.paused()));
  }

  void changePacing(UnaryOperator<Pacing> change) {
    tell(
        any -> {
          pacing = change.apply(pacing);
          feed.publish("pacing", pacing);
        });
  }

  /** The plugins get a moment to unload. */
  @Override
  public void close() {
    thread.execute(
        () -> {
          session.close();
          thread.shutdownNow();
        });
    Threads.awaitEnd(thread);
  }

  /** The future is not kept: a failure goes to the thread's handler, which prints it. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private void tick() {
    try {
      if (!pacing.paused() && feed.hasListeners()) {
        updatesDue += pacing.pace();
        int updates = (int) updatesDue;
        updatesDue -= updates;
        if (updates > 0) {
          session.step(updates);
        }
      }
    } catch (CancellationException stopping) {
      return;
    } catch (RuntimeException | Error bug) {
      pacing = new Pacing(true, pacing.pace());
      feed.publish("pacing", pacing);
      Threads.report(bug);
    }
    nextTick = Math.max(nextTick + NANOS_A_TICK, System.nanoTime() - MOST_NANOS_BEHIND);
    thread.schedule(this::tick, nextTick - System.nanoTime(), TimeUnit.NANOSECONDS);
  }
}
