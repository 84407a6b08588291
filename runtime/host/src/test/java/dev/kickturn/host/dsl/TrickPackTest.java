package dev.kickturn.host.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Button;
import dev.kickturn.Clip;
import dev.kickturn.Pop;
import dev.kickturn.Stance;
import dev.kickturn.dsl.TrickPack;
import dev.kickturn.host.Bench;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.internal.GameAnimation;
import dev.kickturn.internal.GameInput;
import dev.kickturn.internal.GameLog;
import dev.kickturn.internal.GameSkater;
import dev.kickturn.internal.GameTimers;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.dsl.GameTrickPack;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TrickPackTest extends Bench {
  private static final Clip A = Clip.named("clips/a.fas");
  private static final Clip B = Clip.named("clips/b.fas");
  private static final Clip C = Clip.named("clips/c.fas");
  private static final double MID = 0.55;
  private static final double HIGH = 0.8;

  private Game game;
  private TrickPack pack;

  @BeforeEach
  void load() {
    List.of(A, B, C).forEach(clip -> clips.put(clip.name(), clips.get(TRICK)));
    game = plugin("Pack");
    pack =
        new GameTrickPack(
            new GameAnimation(game), new GameSkater(game), new GameTimers(game), new GameLog(game));
  }

  @Test
  void clipsTakeTurnsAndOnlyTheirOwnTrickMovesThemOn() {
    pack.replace("KickFlip").inTurn(A, B, C);

    assertThat(jump("kickflip", MID)).isEqualTo(A);
    assertThat(jump("heelflip", MID)).isNull();
    assertThat(jump("kickflip", HIGH)).isEqualTo(B);
    assertThat(jump("kickflip", MID)).isEqualTo(C);
    assertThat(jump("kickflip", MID)).isEqualTo(A);
  }

  @Test
  void eachPopKeepsItsOwnTurn() {
    pack.replace("ollie").inTurn(A, B);
    pack.replace("ollie", Pop.HIGH).inTurn(C, B);

    assertThat(
            List.of(
                jump("ollie", HIGH), jump("ollie", MID), jump("ollie", MID), jump("ollie", HIGH)))
        .containsExactly(C, A, B, B);
  }

  @Test
  void aShuffleHasEachClipOnceARoundAndNoneTwiceInARow() {
    pack.replace("ollie").shuffled(A, B, C);

    List<Clip> played = new ArrayList<>();
    List<List<Clip>> rounds = new ArrayList<>();
    for (int round = 0; round < 15; round++) {
      rounds.add(List.of(jump("ollie", MID), jump("ollie", MID), jump("ollie", MID)));
      played.addAll(rounds.get(round));
    }

    assertThat(rounds).allSatisfy(round -> assertThat(round).containsExactlyInAnyOrder(A, B, C));
    assertThat(rounds.stream().distinct()).hasSizeGreaterThan(2);
    for (int i = 1; i < played.size(); i++) {
      assertThat(played.get(i)).isNotEqualTo(played.get(i - 1));
    }
  }

  @Test
  void aButtonHeldOneUpdateBeforeTakeoffCountsAndCostsTheUsualClipsNoTurn() {
    pack.replace("ollie").inTurn(A, B).whenever(new GameInput(game).held(Button.LB), C);
    pass(0.1);

    simulation.host().hold("Pad.LB");
    pass(0);
    assertThat(jump("ollie", MID)).isEqualTo(C);

    simulation.host().release("Pad.LB");
    pass(0);
    assertThat(jump("ollie", MID)).isEqualTo(A);
  }

  @Test
  void lettingGoInMidAirDoesNotCutTheOnlyReplacement() {
    AtomicBoolean held = new AtomicBoolean(true);
    pack.replace("ollie").whenever(held::get, C);

    simulation.skater().jump("ollie", HIGH);
    pass(0.1);
    held.set(false);

    assertThat(pass(0.5).clip()).isEqualTo(C.name());
    pass(1);
    assertThat(jump("ollie", MID)).isNull();
  }

  @Test
  void ridingSwitchPutsTheOtherFootInFront() {
    pack.replace("ollie").inStance(Stance.GOOFY, A).inStance(Stance.REGULAR, B);
    assertThat(jump("ollie", MID)).isEqualTo(A);

    simulation.skater().setSwitched(true);
    pass(0);
    assertThat(jump("ollie", MID)).isEqualTo(B);

    simulation.skater().setStance(Stance.REGULAR);
    pass(0);
    assertThat(jump("ollie", MID)).isEqualTo(A);
  }

  @Test
  void aPackThatIsOffGivesItsTricksBackAndKeepsItsTurn() {
    AtomicBoolean on = new AtomicBoolean(true);
    pack.enabledBy(on::get).replace("ollie").inTurn(A, B);
    jump("ollie", MID);

    on.set(false);
    pass(0);
    assertThat(jump("ollie", MID)).isNull();

    on.set(true);
    pass(0);
    assertThat(jump("ollie", MID)).isEqualTo(B);
  }

  @Test
  void thePacksSpeedMultipliesEachTricks() {
    pack.speed(() -> 0.25).replace("ollie").with(A).speed(2);

    simulation.skater().jump("ollie", 0.6);

    // 0.2 s into the air, at half the rate that would land the clip's 0.6 s with the skater.
    assertThat(pass(0.2).clipTime()).isCloseTo(0.2 + 0.1, within(0.01));
  }

  @Test
  void aTrickThatAnotherPluginHoldsIsReportedOnceAndTakenWhenItIsFree() {
    plugin("Rival").replace("ollie", TRICK, null, 1.0);

    pack.replace("ollie").with(A);
    pass(11);
    simulation.host().unload("T-Rival");
    pass(5);

    assertThat(jump("ollie", MID)).isEqualTo(A);
    assertThat(log())
        .containsExactly("clips/a.fas does not replace ollie: T-Rival replaces that trick already");
  }

  @Test
  void aTrickNeedsAClip() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> pack.replace("ollie").inTurn(List.of()))
        .withMessage("A trick needs at least one clip");
  }

  private Clip jump(String trick, double air) {
    simulation.skater().jump(trick, air);
    Drawn drawn = pass(0.3);
    pass(1);
    return drawn == null ? null : Clip.named(drawn.clip());
  }
}
