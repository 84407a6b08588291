package dev.kickturn.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.sequences.Conditions;
import dev.kickturn.sequences.Kart.Status;
import dev.kickturn.sequences.KartRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KartConditionsTest {
  private final Conditions<TestKart> all = KartRules.<TestKart>playbook().conditions();

  @ParameterizedTest
  @CsvSource({"0,false", "90.9,false", "91,true", "269,true", "270,false", "-100,true"})
  void backwardsIsStrictlyBetween90And270WholeDegrees(double slip, boolean backwards) {
    TestKart kart = new TestKart(1);
    kart.slip = slip;

    assertThat(all.is("movingBackward", kart)).isEqualTo(backwards);
    assertThat(all.is("movingForward", kart)).isEqualTo(!backwards);
  }

  @ParameterizedTest
  @CsvSource({"71,false", "70,true", "0,true", "-1,false"})
  void theCountdownIncludesBothEnds(int ticks, boolean counts) {
    TestKart kart = new TestKart(0, Status.ACCELERATING);
    kart.ticksToStart = ticks;

    assertThat(all.is("countdownCharging", kart)).isEqualTo(counts);
  }

  @Test
  void aShareOfTheWalkingSpeedIsInclusive() {
    assertThat(all.is("walkSpeedMultiplied", new TestKart(5), 0.25)).isTrue();
    assertThat(all.is("walkSpeedMultiplied", new TestKart(4.9), 0.25)).isFalse();
  }

  @Test
  void nobodyTricksInABattle() {
    assertThat(all.is("tricking", new TestKart(0, Status.TRICKING, Status.BATTLING))).isFalse();
  }

  @Test
  void aConditionCanBeAdded() {
    TestKart kart = new TestKart(0, Status.AIRBORNE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> all.is("gliding", kart))
        .withMessageContaining("\"gliding\"");

    all.set("gliding", it -> it.has(Status.AIRBORNE));

    assertThat(all.is("gliding", kart)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0,racer", "2,racer", "3,"})
  void anOverlayFindsItsRacerThroughTwoLinks(int links, String character) {
    TestKart kart = new TestKart(0);
    for (int i = 0; i < links; i++) {
      TestKart overlay = new TestKart(0);
      overlay.character = null;
      overlay.target = kart;
      kart = overlay;
    }

    assertThat(KartRules.character(kart)).isEqualTo(character);
  }
}
