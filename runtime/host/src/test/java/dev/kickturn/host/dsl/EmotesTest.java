package dev.kickturn.host.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.PlayOptions;
import dev.kickturn.dsl.Emotes;
import dev.kickturn.host.Bench;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Widget;
import dev.kickturn.internal.GameAnimation;
import dev.kickturn.internal.GameInput;
import dev.kickturn.internal.GameLog;
import dev.kickturn.internal.GameMenu;
import dev.kickturn.internal.GameTimers;
import dev.kickturn.internal.PacedPlayer;
import dev.kickturn.internal.PluginName;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.dsl.GameEmotes;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EmotesTest extends Bench {
  private static final Clip BOW = Clip.named("clips/deep_bow.fas");
  private static final Clip OTHER_WAVE = Clip.named("clips/more/wave.fas");

  private Animation animation;
  private Emotes emotes;

  @BeforeEach
  void load() {
    List.of(BOW, OTHER_WAVE).forEach(clip -> clips.put(clip.name(), clips.get(WAVE)));
    Game game = plugin("Emotes");
    animation = new GameAnimation(game);
    emotes =
        new GameEmotes(
            new PacedPlayer(animation, new GameTimers(game)),
            new GameMenu(game, game, new PluginName("Emotes")),
            new GameInput(game),
            new GameLog(game));
    emotes.addAll(List.of(Clip.named(WAVE), BOW, OTHER_WAVE)).keys("F1", "F2", "F3");
  }

  @Test
  void mashingTheKeysIsNeverRefusedAndTheLastOneWins() {
    for (int press = 0; press < 60; press++) {
      simulation.host().press(press % 2 == 0 ? "F1" : "F2");
      pass(0.04);
    }

    assertThat(pass(0.3).clip()).isEqualTo(BOW.name());
    assertThat(all(Happening.Refused.class)).isEmpty();
  }

  @Test
  void filesOfOneNameInTwoFoldersKeepTheirOwnKeys() {
    simulation.host().press("F1");
    assertThat(pass(0.3).clip()).isEqualTo(WAVE);

    simulation.host().press("F3");
    assertThat(pass(0.3).clip()).isEqualTo(OTHER_WAVE.name());
  }

  @Test
  void stoppingAlsoDropsAnEmoteThatWaits() {
    emotes.play(emotes.all().get(0));
    emotes.play(emotes.all().get(1));

    emotes.stop();

    assertThat(pass(0.1)).isNull();
    assertThat(pass(0.3)).isNull();
  }

  @Test
  void thePluginsOwnClipIsNoEmote() {
    emotes.play(emotes.all().get(0));
    pass(0.5);
    animation.play(BOW).ifRefused(Assertions::fail);

    emotes.stop();

    assertThat(emotes.playing()).isEmpty();
    assertThat(pass(0.1).clip()).isEqualTo(BOW.name());
  }

  @Test
  void aLoopCanStillBeStoppedAfterAnotherEmoteWasRefused() {
    emotes.play(emotes.all().get(0).options(PlayOptions.DEFAULT.withLoop(true)));
    simulation.throwdown(1);
    pass(0.5);
    emotes.play(emotes.all().get(1));
    assertThat(pass(1).clip()).isEqualTo(WAVE);

    emotes.stop();

    assertThat(pass(0.1)).isNull();
  }

  @Test
  void thePageSaysWhyTheGameRefused() {
    simulation.throwdown(5);
    pass(0.1);

    emotes.play(emotes.all().get(0));

    assertThat(emotes.playing()).isEmpty();
    assertThat(labels())
        .containsExactly("Wave", "Deep bow", "Wave", "No emote: not while a throwdown runs");
  }

  @Test
  void moreEmotesThanAPageHoldsAreSpreadOverSheets() {
    emotes.addAll(
        IntStream.range(4, 201).mapToObj(n -> Clip.named("clips/e" + n + ".fas")).toList());
    assertThat(labels()).hasSize(41);

    simulation.host().set("emote.sheet", "161 to 200");

    assertThat(labels()).hasSize(41).endsWith("E200");
  }

  private List<String> labels() {
    simulation.host().showMenu(true);
    pass(0.3);
    return simulation.host().page("T-Emotes").stream().map(Widget::label).toList();
  }
}
