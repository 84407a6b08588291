package dev.kickturn.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Rig;
import dev.kickturn.sequences.Reel;
import dev.kickturn.states.BugFables;
import dev.kickturn.states.BugFables.Flag;
import dev.kickturn.states.StateMachine;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which name the Bug Fables preset applies, and when. */
class StateNamesTest {
  private static final Reel ANY = Reel.frames("A");

  private final List<String> applied = new ArrayList<>();
  private final BugFables entity =
      new BugFables(name -> ANY, new MixerStage(new Mixer(Rig.flat(1))), applied::add)
          .onApply(applied::add);
  private final StateMachine machine = entity.machine();

  private String apply(int state, String letters) {
    machine.request(state);
    machine.apply(letters, false);
    return machine.applied();
  }

  private String update(int state) {
    machine.request(state);
    entity.lateUpdate();
    return machine.applied();
  }

  private int callbacksForWalking(boolean force) {
    applied.clear();
    machine.request(1);
    machine.apply("", force);
    return applied.size();
  }

  @Test
  @DisplayName("B1 a name is the state's word or number, and then the letters")
  void namesAreComposed() {
    assertThat(List.of(apply(1, ""), apply(13, "t"), apply(105, "")))
        .containsExactly("Walk", "BattleIdlet", "105");
  }

  @Test
  @DisplayName("B2 ice adds its letter last")
  void iceComesLast() {
    entity.set(Flag.IN_ICE, true).set(Flag.HAS_ICE_CLIPS, true);

    assertThat(apply(0, "ft")).isEqualTo("Idlefti");
  }

  @Test
  @DisplayName("B3 one ice flag is enough, unless both are asked for")
  void oneIceFlag() {
    for (boolean inIce : List.of(true, false)) {
      entity.set(Flag.IN_ICE, inIce).set(Flag.HAS_ICE_CLIPS, !inIce);

      entity.set(Flag.ICE_NEEDS_BOTH, false);
      assertThat(apply(0, "")).isEqualTo("Idlei");
      entity.set(Flag.ICE_NEEDS_BOTH, true);
      assertThat(apply(0, "")).isEqualTo("Idle");
    }
  }

  @Test
  @DisplayName("B4 force removes the letter u")
  void forceRemovesU() {
    machine.apply("u", true);
    machine.apply("u", false);

    assertThat(applied).containsExactly("Idle", "Idleu");
  }

  @Test
  @DisplayName("B5 FakeHurt plays as Hurt, flying if the entity is")
  void fakeHurtPlaysAsHurt() {
    assertThat(apply(30, "")).isEqualTo("Hurt");
    entity.set(Flag.FLYING, true);
    assertThat(apply(30, "")).isEqualTo("Hurtf");
    assertThat(machine.state()).isEqualTo(30);
  }

  @Test
  @DisplayName("B6 that f goes in front, and only once")
  void flightGoesInFront() {
    entity.set(Flag.FLYING, true);
    assertThat(apply(30, "ft")).isEqualTo("Hurtft");
    entity.set(Flag.IN_ICE, true).set(Flag.HAS_ICE_CLIPS, true);
    assertThat(apply(30, "t")).isEqualTo("Hurtfti");
  }

  @Test
  @DisplayName("B7 Hurt itself gets no f")
  void hurtGetsNoFlight() {
    entity.set(Flag.FLYING, true);

    assertThat(apply(11, "")).isEqualTo("Hurt");
  }

  @Test
  @DisplayName("B8 an unchanged name is applied only by force, or for the player or a follower")
  void unchangedNames() {
    apply(1, "");

    assertThat(callbacksForWalking(false)).isZero();
    assertThat(callbacksForWalking(true)).isOne();
    entity.set(Flag.PLAYER, true);
    assertThat(callbacksForWalking(false)).isOne();
    entity.set(Flag.PLAYER, false).set(Flag.FOLLOWER, true);
    assertThat(callbacksForWalking(false)).isOne();
  }

  @Test
  @DisplayName("B9 the name is compared after the overrides")
  void overridesComeBeforeTheComparison() {
    apply(11, "");
    apply(30, "");

    assertThat(applied).containsExactly("Hurt");
  }

  @Test
  @DisplayName("B10 only some states fly, and only named ones talk")
  void flyingAndTalking() {
    entity.set(Flag.TALKING, true).height(1);

    assertThat(List.of(update(1), update(5), update(100)))
        .containsExactly("Walkft", "Angryt", "100");
  }

  @Test
  @DisplayName("B11 a height of exactly 0.1 is not flying")
  void theHeightIsExclusive() {
    entity.height(0.1);

    assertThat(update(1)).isEqualTo("Walk");
  }

  @Test
  @DisplayName("B12 the back view outlasts a fall, but not talking")
  void backViews() {
    entity.set(Flag.HAS_BACK_CLIPS, true).set(Flag.FACING_AWAY, true);

    assertThat(List.of(update(2), update(3))).containsExactly("Jumpb", "Fall");
    assertThat(entity.is(Flag.FACING_AWAY)).isTrue();
    entity.set(Flag.TALKING, true);
    assertThat(update(0)).isEqualTo("Idlet");
    assertThat(entity.is(Flag.FACING_AWAY)).isFalse();
  }

  @Test
  @DisplayName("B13 digging changes the state, and is no letter")
  void digging() {
    entity.set(Flag.DIGGING, true).set(Flag.HAS_DIG_CLIPS, true);

    assertThat(update(1)).isEqualTo("DigMove");
    assertThat(machine.state()).isEqualTo(32);
  }

  @Test
  void aFrameAppliesItsLastRequestAndAnUnchangedFrameNothing() {
    entity.set(Flag.PLAYER, true);
    machine.request(5);
    update(8);
    update(8);

    assertThat(applied).containsExactly("Happy");
  }

  @Test
  void anotherCharacterCallsBack() {
    update(0);
    entity.becomeCharacter(3);

    assertThat(applied).containsExactly("Idle", "Idle");
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 33, 99})
  void aNumberThatIsNoStateIsRefused(int state) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> machine.request(state))
        .withMessageContaining(Integer.toString(state));
  }
}
