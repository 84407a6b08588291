package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.internal.code.Watchdog;
import dev.kickturn.host.internal.luau.LuauCode;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.Handlers;
import dev.kickturn.internal.calls.Game;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class HandlerNamesTest extends Bench {
  /** What an export does, with the error's text in the script's hands. */
  private static final String EXPORT =
      """
      local frames = ""
      local function fail() error("x") end
      reskate.kickturn.locate_with(function() error("java.lang.IllegalStateException" .. frames, 0) end)
      """;

  @Test
  void aFailureHasTheNameOfTheKeyThatWasPressedAndKeepsItsKind() {
    Game game = plugin("a");
    Handlers.name(game.link(), "A.wave");
    Handlers.onKey(game.link(), "wave", "F5", () -> Integer.parseInt("x"));
    Handlers.name(game.link(), "A.bow");
    Handlers.onKey(game.link(), "bow", "F6", () -> {});
    simulation.host().press("F5");
    at(0);

    assertThat(all(Happening.Failed.class))
        .extracting("handler", "where")
        .containsExactly(tuple("A.wave", "an action handler"));
    assertThat(all(Happening.Failed.class).get(0).what()).startsWith("fails in A.wave: ");
  }

  @Test
  void aHandlerPassesItsNameToThoseThatItAdds() {
    Game game = plugin("a");
    Handlers.name(game.link(), "Kickturn's Animator");
    game.after(0, () -> game.onTick(millis -> Integer.parseInt("x")));
    Handlers.name(game.link(), "A.other");
    at(0);

    assertThat(failedHandlers()).containsExactly("Kickturn's Animator");
  }

  @Test
  void theAuthorsInnermostLineOutranksANameButAGeneratedLineDoesNot() {
    simulation
        .host()
        .load(
            PluginSource.of(
                exported(
                    """
                    reskate.kickturn.name("A.watch")
                    frames = " (KickturnBinder.java:9)"
                    reskate.on("tick", fail)
                    frames = " (A.java:12)"
                    reskate.time.after(0, fail)
                    frames = "\\n\\tat dev.kickturn.kotlin.TimeKt.after(Time.kt:14)"
                      .. "\\n\\tat b.B.wait(B.kt:7)\\n\\tat b.B.start(B.kt:3)"
                    reskate.time.after(0, fail)
                    """)));
    at(0);

    assertThat(failedHandlers())
        .containsExactly("a timer from A.java:12", "a timer from B.kt:7", "A.watch");
  }

  @Test
  void aHandlerThatDoesNotReturnOnLuauIsNamed() {
    Path mod =
        exported(
            "reskate.kickturn.name('A.spin') reskate.on('tick', function() while true do end end)");
    simulation
        .host()
        .load(
            new PluginSource(
                mod, () -> LuauCode.open(PluginFiles.open(mod), Duration.ofSeconds(2))));
    at(0);

    assertThat(all(Happening.Stopped.class))
        .extracting("why")
        .containsExactly("it did not return within 2 s, in A.spin");
  }

  @Test
  void aHandlerThatDoesNotReturnOnTheJvmIsNamed() {
    Game game = plugin("a");
    Handlers.name(game.link(), "A.spin");
    game.onTick(
        millis -> {
          while (!Thread.interrupted()) {
            LockSupport.park();
          }
        });

    try (Watchdog watchdog = new Watchdog(Duration.ofMillis(200), IllegalStateException::new)) {
      assertThatThrownBy(() -> watchdog.watch(simulation::step))
          .hasMessageStartingWith("T-a is stuck in A.spin");
    }
  }

  private Path exported(String source) {
    source("a", game -> {}); // Its manifest tells the host that Kickturn built the plugin.
    return mod("a", EXPORT + source);
  }

  private List<String> failedHandlers() {
    return all(Happening.Failed.class).stream().map(Happening.Failed::handler).toList();
  }
}
