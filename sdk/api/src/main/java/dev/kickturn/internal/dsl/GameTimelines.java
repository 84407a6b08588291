package dev.kickturn.internal.dsl;

import dev.kickturn.Log;
import dev.kickturn.Timers;
import dev.kickturn.dsl.Timeline;
import dev.kickturn.dsl.Timelines;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@link Timelines} over the game's timers. */
public final class GameTimelines implements Timelines {
  private final Timers timers;
  private final Log log;

  private static final class Counter<E> implements Signal<E> {
    private int count;
    private @Nullable E latest;

    @Override
    public int count() {
      return count;
    }

    @Override
    public Optional<E> latest() {
      return Optional.ofNullable(latest);
    }
  }

  public GameTimelines(Timers timers, Log log) {
    this.timers = timers;
    this.log = log;
  }

  @Override
  public Timeline start() {
    return new GameTimeline(timers, log);
  }

  @Override
  public <E> Signal<E> signal(Consumer<Consumer<E>> subscribe) {
    Counter<E> signal = new Counter<>();
    subscribe.accept(
        event -> {
          signal.count++;
          signal.latest = event;
        });
    return signal;
  }
}
