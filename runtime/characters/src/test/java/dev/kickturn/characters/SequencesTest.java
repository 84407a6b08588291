package dev.kickturn.characters;

import static dev.kickturn.sequences.Kart.Status.AIRBORNE;
import static dev.kickturn.sequences.Kart.Status.GOAL_OVERLAY;
import static dev.kickturn.sequences.Kart.Status.SPUN_OUT;
import static dev.kickturn.sequences.Kart.Status.SQUISHED;
import static dev.kickturn.sequences.Kart.Status.TRICKING;
import static dev.kickturn.sequences.Kart.Status.TRICK_STUNNED;
import static dev.kickturn.sequences.Kart.Status.UNDERWATER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Rig;
import dev.kickturn.sequences.KartRules;
import dev.kickturn.sequences.Playbook;
import dev.kickturn.sequences.Reel;
import dev.kickturn.sequences.Selector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** A kart's sprite frames, as a mixer shows them. */
class SequencesTest {
  private static final String STOCK =
      "goal:S stand:AB stand_left:CD stand_right:EF walk:JG walk_left:KH walk_right:LI run:AJ"
          + " run_left:CK run_right:EL drift_left:MN drift_right:OP spin:Q pain:Q squish:R";

  private final Map<String, Reel> reels = new HashMap<>();
  private final List<String> reports = new ArrayList<>();
  private final Playbook<TestKart> playbook = KartRules.playbook();
  private final Mixer mixer = new Mixer(Rig.flat(1));
  private final Selector<TestKart> selector =
      new Selector<>(playbook, reels::get, new MixerStage(mixer), reports::add);

  @BeforeEach
  void defineTheStockSet() {
    for (String entry : STOCK.split(" ", -1)) {
      String[] parts = entry.split(":", -1);
      reels.put(parts[0], Reel.frames(parts[1]));
    }
  }

  private String frames(TestKart kart, int ticks) {
    StringBuilder letters = new StringBuilder();
    for (int tick = 0; tick < ticks; tick++) {
      selector.tick(kart, 1 / 35.0);
      mixer.step(1 / 35.0);
      letters.append((char) ('A' + mixer.spriteFrame().orElseThrow()));
    }
    return letters.toString();
  }

  private String shown(TestKart kart) {
    String frame = frames(kart, 1);
    return selector.current() + " " + frame;
  }

  private static TestKart driftingLeft(double speed, double steering) {
    TestKart kart = new TestKart(speed);
    kart.drift = 1;
    kart.steering = steering;
    return kart;
  }

  @Test
  @DisplayName("S1 a sequence loops at one frame a tick")
  void aSequenceLoops() {
    assertThat(frames(new TestKart(0), 4)).isEqualTo("ABAB");
  }

  @Test
  @DisplayName("S2 running starts above 20 times the scale")
  void runningDependsOnScale() {
    TestKart small = new TestKart(15);
    small.scale = 0.5;

    assertThat(selector.choose(new TestKart(20))).isEqualTo("walk");
    assertThat(selector.choose(new TestKart(21))).isEqualTo("run");
    assertThat(selector.choose(small)).isEqualTo("run");
  }

  @Test
  @DisplayName("S3 a new sequence starts at its first frame")
  void aNewSequenceStartsOver() {
    assertThat(frames(new TestKart(10), 3) + frames(new TestKart(30), 3)).isEqualTo("JGJAJA");
  }

  @Test
  @DisplayName("S4 a drift has its own side, not the steering's")
  void aDriftHasItsOwnSide() {
    assertThat(frames(driftingLeft(30, -1), 2)).isEqualTo("MN");
    assertThat(selector.current()).isEqualTo("drift_left");
  }

  @Test
  @DisplayName("S5 there is no drifting in the air")
  void noDriftInTheAir() {
    TestKart kart = driftingLeft(30, -1);
    kart.statuses.add(AIRBORNE);

    assertThat(frames(kart, 2)).isEqualTo("EL");
    assertThat(selector.current()).isEqualTo("run_right");
  }

  @Test
  @DisplayName("S6 standing beats drifting")
  void standingBeatsDrifting() {
    assertThat(shown(driftingLeft(0, 0))).isEqualTo("stand A");
  }

  @Test
  @DisplayName("S7 a trick falls back to the left drift")
  void aTrickFallsBack() {
    assertThat(shown(new TestKart(0, TRICKING))).isEqualTo("drift_left M");
  }

  @Test
  @DisplayName("S8 squished beats spinning, which beats pain")
  void harmHasAnOrder() {
    assertThat(shown(new TestKart(0, SQUISHED, SPUN_OUT))).isEqualTo("squish R");
    assertThat(shown(new TestKart(0, SPUN_OUT, TRICK_STUNNED))).isEqualTo("spin Q");
  }

  @Test
  @DisplayName("S9 another chain that resolves to the same name does not restart it")
  void theResolvedNameCounts() {
    reels.keySet().retainAll(Set.of("stand", "walk"));
    TestKart turning = new TestKart(30);
    turning.steering = 1;

    assertThat(shown(new TestKart(10))).isEqualTo("walk J");
    assertThat(shown(turning)).isEqualTo("walk G");
  }

  @Test
  @DisplayName("S10 taking 1 off the timer holds the frame")
  void theTimerIsWritable() {
    reels.put("stand", Reel.frames("ABCD"));
    AtomicInteger tick = new AtomicInteger();
    playbook.hook(
        (kart, cue) -> {
          if (Set.of(3, 5, 7).contains(tick.incrementAndGet())) {
            cue.setTimer(cue.timer() - 1);
          }
          return null;
        });

    assertThat(frames(new TestKart(0), 8)).isEqualTo("ABBCCDDA");
  }

  @Test
  @DisplayName("S11 a hook sees the chain, and can spare the goalpost")
  void aHookSeesTheChain() {
    playbook.hook(
        (kart, cue) ->
            cue.candidates().get(0).equals("goal") || !cue.is("underwater")
                ? null
                : kart.verticalSpeed() >= 0 ? "pain" : "squish");
    TestKart sinking = new TestKart(0, UNDERWATER);
    sinking.verticalSpeed = -1;

    assertThat(shown(new TestKart(0, UNDERWATER))).isEqualTo("pain Q");
    assertThat(shown(sinking)).isEqualTo("squish R");
    assertThat(shown(new TestKart(0, UNDERWATER, GOAL_OVERLAY))).isEqualTo("goal S");
  }

  @Test
  @DisplayName("S12 the first hook that answers wins, and the rest do not run")
  void theFirstAnswerWins() {
    List<String> called = new ArrayList<>();
    for (String answer : new String[] {null, "pain", "squish"}) {
      playbook.hook(
          (kart, cue) -> {
            called.add(answer);
            return answer;
          });
    }

    assertThat(shown(new TestKart(0))).isEqualTo("pain Q");
    assertThat(called).containsExactly(null, "pain");
  }

  @Test
  void aHookOfTheSameNameTakesTheEarlierOnesPlace() {
    playbook.hook("first", (kart, cue) -> "pain").hook("second", (kart, cue) -> "spin");
    playbook.hook("first", (kart, cue) -> "squish");

    assertThat(shown(new TestKart(0))).isEqualTo("squish R");
  }

  @Test
  void theLastChoiceOfTheFirstHookThatMakesOneCounts() {
    playbook
        .onCue((kart, cue) -> cue.choose("glide"))
        .onCue((kart, cue) -> {})
        .onCue(
            (kart, cue) -> {
              cue.chooseNothing();
              cue.choose("squish");
            })
        .onCue((kart, cue) -> cue.choose("pain"));

    assertThat(shown(new TestKart(0))).isEqualTo("squish R");
    assertThat(reports).singleElement().asString().contains("\"glide\"");
  }

  @Test
  void anUndefinedAnswerCountsAsNoneAndIsReportedOnce() {
    playbook.hook((kart, cue) -> "glide");

    assertThat(frames(new TestKart(0), 3)).isEqualTo("ABA");
    assertThat(reports).singleElement().asString().contains("\"glide\"");
  }

  @Test
  void aChainWithNoMatchKeepsTheFrame() {
    reels.remove("goal");

    assertThat(frames(new TestKart(0), 2) + frames(new TestKart(0, GOAL_OVERLAY), 2))
        .isEqualTo("ABBB");
    assertThat(reports).singleElement().asString().contains("\"goal\"");
  }

  @Test
  void theRulesAskAConditionThatWasReplaced() {
    playbook.conditions().set("runSpeed", kart -> kart.speed() > 5);

    assertThat(shown(new TestKart(10))).isEqualTo("run A");
  }

  @Test
  void allSixtyTwoLettersAreFrames() {
    Reel all = Reel.frames("ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~");

    assertThat(IntStream.range(0, all.frameCount()).map(all::frame))
        .isEqualTo(IntStream.range(0, 62).boxed().toList());
    assertThat(Reel.frames("+").frame(0)).isEqualTo(27);
    for (String bad : List.of("", "A B", "@", "\u007f")) {
      assertThatIllegalArgumentException().isThrownBy(() -> Reel.frames(bad));
    }
  }
}
