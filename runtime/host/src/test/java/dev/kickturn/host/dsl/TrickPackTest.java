package dev.kickturn.host.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Animation;
import dev.kickturn.Button;
import dev.kickturn.Clip;
import dev.kickturn.Pop;
import dev.kickturn.Stance;
import dev.kickturn.dsl.TrickPack;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.rules.TrickNames;
import dev.kickturn.host.Bench;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.report.Happening;
import dev.kickturn.internal.FileClip;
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
import org.assertj.core.api.Assertions;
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
    pack = packOf(game);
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
  void aButtonThatIsHeldFromTheVeryFirstUpdateCounts() {
    pack.replace("ollie").inTurn(A).whenever(new GameInput(game).held(Button.LB), C);
    simulation.host().hold("Pad.LB");
    pass(0);

    assertThat(jump("ollie", MID)).isEqualTo(C);
  }

  @Test
  void aMirroringPackPlaysTwinsForALeftFootButNotOfWhatIsGivenForThatStance() {
    Clip packaged = new FileClip(A.name(), 1, 2, 8, 0.2, 0.8, false);
    clips.put("mirrored/" + A.name(), clips.get(TRICK));
    GameTrickPack mirroring = (GameTrickPack) packOf(plugin("Both"));
    mirroring.mirror();
    mirroring.replace("ollie").with(packaged);
    mirroring.replace("kickflip").inStance(Stance.REGULAR, packaged);
    assertThat(jump("ollie", MID)).isEqualTo(A);

    simulation.skater().setSwitched(true);
    pass(0);
    assertThat(jump("ollie", MID).name()).isEqualTo("mirrored/clips/a.fas");
    assertThat(jump("kickflip", MID)).isEqualTo(A);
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

  @Test
  void aMisspeltTrickIsReportedOnceAndStillReplaced() {
    pack.replace("KickFlip").with(A);
    pack.replace("kikflip").with(B);
    pack.replace("kikflip", Pop.HIGH).with(C);

    assertThat(jump("kikflip", MID)).isEqualTo(B);
    assertThat(log())
        .containsExactly(
            "The game is not known to call any trick \"kikflip\", so what is given for it may never play. Tricks has the known names.");
  }

  @Test
  void anAnyPopClipIsReportedOnceTheOtherPopsAlwaysHideIt() {
    pack.replace("ollie").with(A);
    pack.replace("ollie", Pop.LOW).with(B);
    pack.replace("ollie", Pop.MID).with(B);
    pack.replace("ollie", Pop.HIGH).whenever(() -> true, B);
    assertThat(log()).isEmpty();

    pack.replace("ollie", Pop.HIGH).with(C).speed(2);

    assertThat(log())
        .containsExactly(
            "\"ollie\" has clips for low, mid and high pops, so those for any pop play only when no pop is measured.");
  }

  @Test
  void aPackagedClipWithNoTakeoffThrowsEvenIfItIsNotDue() {
    Clip wave = new FileClip(WAVE, 1, 2, 8, -1, -1, false);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> pack.replace("ollie").inTurn(A, wave))
        .withMessage("clips/wave.fas has no takeoff mark, so it would never play in the air");
  }

  @Test
  void aRecordingWithNoTakeoffIsReported() {
    Animation animation = new GameAnimation(game);
    animation.record(0.2).ifRefused(Assertions::fail);
    pass(0.3);

    pack.replace("ollie").with(animation.recorded().orElseThrow());

    assertThat(log())
        .containsExactly("rec:1 has no takeoff mark, so it would never play in the air");
  }

  @Test
  void anOlderGameCannotSayWhetherAClipHasATakeoffAndPlaysIt() {
    simulation.host().setOlderGame(true);

    packOf(plugin("Old")).replace("ollie").with(A);

    assertThat(jump("ollie", MID)).isEqualTo(A);
    assertThat(log()).isEmpty();
  }

  @Test
  void the33rdReplacementIsReportedOnceHoweverOftenItIsTried() {
    pack.speed(() -> 1 + simulation.now() / 10);
    for (String trick : TrickNames.known().subList(0, 10)) {
      List.of(Pop.LOW, Pop.MID, Pop.HIGH).forEach(pop -> pack.replace(trick, pop).with(A));
    }
    pack.replace("ollie", Pop.LOW).with(A);
    pack.replace("ollie", Pop.MID).with(A);
    pack.replace("ollie", Pop.HIGH).with(B);
    pass(0.1);

    assertThat(log())
        .containsExactly("clips/b.fas does not replace ollie: a plugin replaces at most 32 tricks");
  }

  @Test
  void aClipPastTheMemoryThrowsIfItIsDueAtOnce() {
    TrickPack heavy = heavyPack();
    heavy.replace("ollie").with(A);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> heavy.replace("kickflip").with(B))
        .withMessageContainingAll("clips/b.fas needs", "of memory", "48");
  }

  @Test
  void aClipPastTheMemoryThatIsDueLaterIsReportedOnceAndTheOneBeforePlays() {
    TrickPack heavy = heavyPack();
    heavy.speed(() -> 1 + simulation.now() / 100).replace("ollie").inTurn(A, B, C);

    assertThat(List.of(jump("ollie", MID), jump("ollie", MID), jump("ollie", MID)))
        .containsExactly(A, A, C);
    assertThat(all(Happening.Failed.class)).isEmpty();
    assertThat(log())
        .singleElement()
        .asString()
        .startsWith("clips/b.fas does not replace ollie: ")
        .contains("of memory");
  }

  /** A and B are small files, but each takes 30 MiB as poses. */
  private TrickPack heavyPack() {
    Motion.Builder frames = Motion.builder();
    Pose still = new Pose(395);
    for (int frame = 0; frame < 2000; frame++) {
      frames.add(frame / 2000.0, still);
    }
    FasContent heavy = FasContent.of(frames.build()).withMarks(0.2, 0.8);
    clips.put(A.name(), heavy);
    clips.put(B.name(), heavy);
    return packOf(plugin("Heavy"));
  }

  private static TrickPack packOf(Game game) {
    return new GameTrickPack(
        new GameAnimation(game), new GameSkater(game), new GameTimers(game), new GameLog(game));
  }

  private Clip jump(String trick, double air) {
    simulation.skater().jump(trick, air);
    Drawn drawn = pass(0.3);
    pass(1);
    return drawn == null ? null : Clip.named(drawn.clip());
  }
}
