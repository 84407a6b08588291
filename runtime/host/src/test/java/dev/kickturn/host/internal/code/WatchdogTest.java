package dev.kickturn.host.internal.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.host.Bench;
import dev.kickturn.host.PluginStuckException;
import dev.kickturn.host.Simulation;
import dev.kickturn.internal.calls.Game;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WatchdogTest extends Bench {
  private final Watchdog watchdog = new Watchdog(Duration.ofMillis(200), PluginStuckException::new);
  private final CompletableFuture<Thread> worker = new CompletableFuture<>();

  @AfterEach
  void abandon() {
    watchdog.close();
    simulation = new Simulation(1);
  }

  @Test
  void aHandlerThatWaitsForTheGameIsNamedAndEndsAtItsNextCall() throws InterruptedException {
    Game game = plugin("a");
    game.play(WAVE, 1, 0, false, 0, false, false);
    game.onTick(
        millis -> {
          worker.complete(Thread.currentThread());
          while (game.playing()) {
            Thread.onSpinWait();
          }
        });

    assertThatThrownBy(() -> watchdog.watch(simulation::step))
        .isInstanceOf(PluginStuckException.class)
        .hasMessageStartingWith("T-a is stuck in a tick handler: it has not returned after 0.2 s");

    worker.join().join();
    assertThatIllegalStateException().isThrownBy(() -> watchdog.watch(simulation::step));
  }

  @Test
  void aHandlerThatReturnsTooLateSetsNothingGoing() throws InterruptedException {
    Semaphore late = new Semaphore(0);
    AtomicInteger ticks = new AtomicInteger();
    plugin("a")
        .onTick(
            millis -> {
              worker.complete(Thread.currentThread());
              late.acquireUninterruptibly();
            });
    plugin("b").onTick(millis -> ticks.incrementAndGet());

    assertThatThrownBy(() -> watchdog.watch(simulation::step))
        .isInstanceOf(PluginStuckException.class);
    late.release();
    worker.join().join();

    assertThat(ticks).hasValue(0);
    assertThat(simulation.host().drainHappenings()).hasSize(2); // The two loads.
  }

  @Test
  void onlyTimeWithinAPluginCounts() {
    String result =
        watchdog.watch(
            () -> {
              Watchdog.timed("a", "a timer", () -> {});
              return new CompletableFuture<String>()
                  .completeOnTimeout("done", 500, TimeUnit.MILLISECONDS)
                  .join();
            });

    assertThat(result).isEqualTo("done");
  }

  @Test
  void aDebuggerIsKnownByEachWayOfLoadingIt() {
    assertThat(
            List.of(
                "-agentlib:jdwp=transport=dt_socket",
                "-Xrunjdwp:server=y",
                "-agentpath:C:\\a b\\jdwp.dll=server=y"))
        .allMatch(argument -> Watchdog.loadsDebugger(List.of("-Xmx1g", argument)));
    assertThat(Watchdog.loadsDebugger(List.of("-javaagent:jacoco.jar", "-Dname=jdwp"))).isFalse();
  }
}
