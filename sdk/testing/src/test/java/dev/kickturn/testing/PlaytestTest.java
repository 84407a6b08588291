package dev.kickturn.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import dev.kickturn.Clip;
import dev.kickturn.host.PluginStuckException;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.opentest4j.AssertionFailedError;

@PluginTest
class PlaytestTest {
  private static final Clip TAKE = Clip.named("rec:1");

  /** An author's failing tests. They are run only from {@link #failureOf}. */
  @PluginTest
  @SuppressWarnings("JUnitMalformedDeclaration")
  static class Failing {
    @Test
    void uncaught(Playtest game) {
      game.press("F3");
    }

    @Test
    void ownAssertion(Playtest game) {
      game.trick("ollie");
      assertThat(game.played()).isNotEmpty();
    }
  }

  @BeforeEach
  void recordATake(Playtest game) {
    game.press("F1");
    game.waitSeconds(0.5);
  }

  @Test
  void whatAKeyPlaysIsDrawnWhenPressReturns(Playtest game) {
    game.assertNothingPlayed();
    game.press("F2");

    game.assertPlaying(TAKE);
    game.waitSeconds(3);
    game.assertPlayed(TAKE);
    game.unload();
    game.assertNothingPlaying();
    assertThat(game.isRunning()).isFalse();
  }

  @Test
  void everyTestAndEveryReloadHasFreshStatics(Playtest game) {
    game.reload();

    assertThat(game.log()).containsExactly("load 1", "load 1");
  }

  @Test
  void theControlsStayAsTheTestLeavesThem(Playtest game) {
    game.moveSticks(0.5, 0, 0, 0);
    game.hold("Shift");
    game.press("F5");
    game.release("Shift");
    game.press("F5");

    assertThat(game.log()).endsWith("pad 0.5 true", "pad 0.5 false");
  }

  @Test
  void theSkaterGrindsBailsAndChangesLevels(Playtest game) {
    game.grind(1);
    game.bail();
    game.loadLevel("park");

    assertThat(game.timeline()).containsSubsequence("grinds", "bails", "in park");
  }

  @Test
  void aSavedFileCanBeReadAndOutlastsARestart(Playtest game) {
    game.press("F4");
    game.reload();

    assertThat(game.savedFiles().get("take.fas")).startsWith('F', 'A', 'S', '3');
  }

  @Test
  void anOlderGameNamesTheFunctionThatItLacks(Playtest game) {
    game.reloadInOlderGame();
    recordATake(game);
    game.press("F4");

    game.assertFailed("animation.save");
  }

  @Test
  void aRefusalCanBeAsserted(Playtest game) {
    game.throwdown(1);
    game.press("F2");

    game.assertRefused("throwdown");
  }

  @Test
  void everyAssertionFailsWithWhatDidHappen(Playtest game) {
    game.press("F2");
    List<ThrowingCallable> wrong =
        List.of(
            () -> game.assertPlaying(Clip.named("other")),
            () -> game.assertPlayed(TAKE, TAKE),
            game::assertNothingPlaying,
            game::assertNothingPlayed,
            () -> game.assertLogged("absent"),
            () -> game.assertRefused("absent"),
            () -> game.assertFailed("absent"));

    for (ThrowingCallable assertion : wrong) {
      assertThatThrownBy(assertion)
          .isInstanceOf(AssertionFailedError.class)
          .hasMessageStartingWith("Expected ")
          .hasMessageContaining("0.55  Test-echo  plays rec:1");
    }
  }

  @Test
  void anErrorThatTheTestExpectsDoesNotFailIt(Playtest game) {
    game.press("F3");

    game.assertFailed("boom (EchoPlugin.java:");
  }

  @Test
  void aHandlerThatNeverReturnsFailsTheTestWithItsLine(Playtest game) {
    assertThatThrownBy(() -> game.press("F6"))
        .isInstanceOf(PluginStuckException.class)
        .hasMessageStartingWith("Test-echo is stuck in an action handler (EchoPlugin.java:");
  }

  @Test
  void anUncaughtErrorFailsTheTestWithItsCause() {
    assertThat(failureOf("uncaught"))
        .hasMessageContaining("Test-echo fails in an action handler")
        .hasRootCauseMessage("boom");
  }

  @Test
  void theAuthorsOwnAssertionGetsTheTimeline() {
    assertThat(failureOf("ownAssertion").getSuppressed()[0]).hasMessageContaining("does ollie");
  }

  private static Throwable failureOf(String test) {
    return EngineTestKit.engine("junit-jupiter")
        .selectors(selectMethod(Failing.class, test, Playtest.class))
        .execute()
        .testEvents()
        .failed()
        .list()
        .get(0)
        .getRequiredPayload(TestExecutionResult.class)
        .getThrowable()
        .orElseThrow();
  }
}
