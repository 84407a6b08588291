package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.QUARTER_ABOUT_Z;
import static dev.kickturn.engine.Poses.assertNear;
import static dev.kickturn.engine.Poses.atX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SceneTest {
  private static final Asset SLIDE = MixerBench.slide(1);

  private final Scene scene = new Scene("studio");

  @Test
  void codeSeesTheNewPoseAndTheOldPartsAndItsChangeIsPlaced() {
    Actor actor = scene.add(Rig.flat(1));
    actor.mixer().load(SLIDE).play(0, 1, 1);
    List<Double> seen = new ArrayList<>();
    scene.afterAnimating(
        seconds -> {
          seen.add(actor.mixer().pose().get(0).position().x());
          seen.add(actor.part(0).position().x());
          actor.mixer().pose().set(0, atX(-1));
        });

    scene.setRunning(true);
    scene.frame(0.5);

    assertThat(seen).containsExactly(5.0, 0.0);
    assertNear(actor.part(0).position(), -1, 0, 0);
  }

  @Test
  void aPartTurnsAboutItsJointAndCarriesItsChildren() {
    Actor actor =
        scene.add(
            Rig.of(
                List.of(
                    new Rig.Joint("Torso", "Arm", atX(1), atX(-2), true),
                    new Rig.Joint("Arm", "Hand", atX(2), atX(0), true))));
    Keyframes raised =
        Keyframes.builder()
            .add("Torso", "Arm", 0, Transform.of(QUARTER_ABOUT_Z, Vector3.ZERO), Easing.LINEAR)
            .build();
    actor.setRoot(atX(10));
    actor.mixer().load(Asset.of("raise", raised)).play(0, 1, 1);

    actor.preview(0);

    assertNear(actor.part(0).position(), 11, 2, 0);
    assertNear(actor.part(1).position(), 11, 4, 0);
  }

  @Test
  void aPreviewMovesOnlyThePartsOfActiveJoints() {
    Actor actor =
        scene.add(
            Rig.of(
                List.of(
                    new Rig.Joint("Torso", "Arm"),
                    new Rig.Joint("Torso", "Leg", atX(0), atX(0), false))));
    actor.mixer().load(SLIDE).play(0, 1, 1);

    actor.preview(0.5);

    assertNear(actor.part(0).position(), 5, 0, 0);
    assertNear(actor.part(1).position(), 0, 0, 0);
    assertNear(actor.mixer().pose().get(1).position(), 5, 0, 0);
  }

  @Test
  void aSceneIsSteppedByHandOrRunsButNeverBoth() {
    Actor actor = scene.add(Rig.flat(1));
    assertThatIllegalStateException().isThrownBy(() -> scene.frame(0.1));

    scene.setRunning(true);

    assertThatIllegalStateException()
        .isThrownBy(() -> actor.preview(0.1))
        .withMessageContaining("by hand");
    assertThatIllegalStateException().isThrownBy(() -> actor.mixer().step(0.1));
  }

  @Test
  void anAssetOfAnotherOwnerDoesNotLoad() {
    Mixer mixer = scene.add(Rig.flat(1)).mixer();

    assertThat(mixer.load(SLIDE.withOwner("studio")).isPlaying()).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> mixer.load(SLIDE.withOwner("rival")))
        .withMessage("slide belongs to \"rival\", but the scene to \"studio\"");
  }

  @Test
  void aRigNeedsParentsFirst() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Rig.of(List.of(new Rig.Joint("Arm", "Hand"), new Rig.Joint("Torso", "Arm"))))
        .withMessageContaining("moves Arm must come before");
  }
}
