package dev.kickturn.authoring.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.SkaterRig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariationTest {
  private static final String SPIN =
      """
      seconds: 1
      takeoff: 0.1
      landing: 0.7
      keys: {Hips: [{at: 1, yaw: 80, up: 0.4}], Board: [{at: 1, up: 0.2}]}
      """;

  @TempDir Path home;

  @Test
  void aVariationScalesAllKeysOrThoseOfSomeJoints() throws IOException {
    Files.writeString(home.resolve("spin.clip.yaml"), SPIN);

    FasContent half = bake("like: spin.clip.yaml\namount: 0.5");
    FasContent other = bake("like: spin.clip.yaml\namount: {Hips: -1}\nlanding: 0.9");

    assertThat(rise(half.body(), SkaterRig.HIPS, 1)).isCloseTo(0.2, within(1e-5));
    assertThat(rise(half.board(), 0, 1)).isCloseTo(0.1, within(1e-5));
    assertThat(Math.toDegrees(turn(half, 1))).isCloseTo(40, within(0.01));
    assertThat(rise(other.body(), SkaterRig.HIPS, 1)).isCloseTo(-0.4, within(1e-5));
    assertThat(rise(other.board(), 0, 1)).isCloseTo(0.2, within(1e-5));
    assertThat(List.of(other.takeoff(), other.landing())).containsExactly(0.1f, 0.9f);
  }

  @Test
  void aRecipeCannotBeLikeItself() {
    assertThatThrownBy(() -> bake("like: a.clip.yaml"))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("a.clip.yaml:1");
  }

  @Test
  void reversedItsLandingIsItsTakeoff() throws IOException {
    FasContent clip = bake(SPIN + "reverse: true");

    assertThat(rise(clip.body(), SkaterRig.HIPS, 0.25)).isCloseTo(-0.1, within(1e-5));
    assertThat(new float[] {clip.takeoff(), clip.landing()})
        .containsExactly(new float[] {0.3f, 0.9f}, within(1e-6f));
  }

  @Test
  void aLoopEndsWhereItStarts() throws IOException {
    FasContent clip = bake(SPIN + "loop: true");

    assertThat(rise(clip.body(), SkaterRig.HIPS, 0.5)).isCloseTo(0.2, within(1e-5));
    assertThat(rise(clip.body(), SkaterRig.HIPS, 1)).isCloseTo(0, within(1e-5));
    assertThat(turn(clip, 1)).isCloseTo(0, within(1e-3));
  }

  @Test
  void backOutOvershootsByATenth() throws IOException {
    FasContent clip = bake("keys: {Hips: [{at: 1, up: 1, ease: back_out}]}");

    assertThat(rise(clip.body(), SkaterRig.HIPS, 35 / 60.0)).isCloseTo(1.1, within(1e-3));
    assertThat(rise(clip.body(), SkaterRig.HIPS, 1)).isCloseTo(1, within(1e-5));
  }

  @Test
  void heldFeetStayOnTheBoardWhileBothItAndTheHipsMove() throws IOException {
    FasContent clip =
        bake(
            """
        keys: {Hips: [{at: 1, up: -0.2, yaw: 20}], Board: [{at: 1, up: 0.2, pitch: -15}]}
        holds: [{joint: [LeftFoot, RightFoot]}]
        """);

    for (String foot : List.of("LeftFoot", "RightFoot")) {
      for (int frame = 0; frame <= 60; frame += 10) {
        assertThat(
                onBoard(clip, frame, foot)
                    .position()
                    .minus(onBoard(clip, 0, foot).position())
                    .length())
            .isLessThan(0.002);
        assertThat(onBoard(clip, frame, foot).rotation().angleTo(onBoard(clip, 0, foot).rotation()))
            .isLessThan(0.002);
      }
    }
    assertThat(onBoard(clip, 60, "LeftLeg").position().x())
        .as("the knee goes over the toes")
        .isGreaterThan(0.15);
  }

  @Test
  void theSamplesHandReachesTheToeEdge() throws IOException {
    String indy =
        Files.readString(Path.of("../../sample-plugins/grabs/src/main/clips/indy.clip.yaml"));

    FasContent clip = bake(indy);

    assertThat(indy.lines().count()).isLessThan(40);
    // The wrist is a palm's length away.
    assertThat(onBoard(clip, 30, "LeftHand").position().minus(new Vector3(0.105, 0.01, 0)).length())
        .isCloseTo(0.08, within(0.01));
    assertThat(onBoard(clip, 0, "LeftHand").position().y()).isGreaterThan(0.7);
  }

  @Test
  void aPlaceOutOfReachGetsAWarning() throws IOException {
    RecipeBaker baker = new RecipeBaker(home);

    baker.bake(
        Files.writeString(
            home.resolve("a.clip.yaml"), SPIN + "holds: [{joint: LeftHand, place: nose}]"));

    assertThat(baker.warnings())
        .anyMatch(it -> it.matches(".*a.clip.yaml:5: .*LeftHand is \\d+ cm short.*"));
  }

  @Test
  void allMistakesAreToldAtOnce() {
    assertThatThrownBy(
            () ->
                bake(
                    "rate: 0\nkeys:\n  Hipps: []\n  Head: [{at: 1, yaw: much}]\nholds: [{joint: Head}]\ntakeof: 1"))
        .isInstanceOfSatisfying(
            InvalidInputException.class,
            e ->
                assertThat(e.lines())
                    .extracting(it -> it.split(":", -1)[1])
                    .containsExactly("1", "3", "4", "5", "6"));
  }

  private FasContent bake(String recipe) throws IOException {
    return FasFile.read(
            "baked",
            new RecipeBaker(home).bake(Files.writeString(home.resolve("a.clip.yaml"), recipe)))
        .decode();
  }

  private static double rise(Motion motion, int joint, double seconds) {
    return motion.sample(seconds, joint).position().y() - motion.sample(0, joint).position().y();
  }

  private static double turn(FasContent clip, double seconds) {
    return clip.body()
        .sample(seconds, SkaterRig.HIPS)
        .rotation()
        .angleTo(clip.body().sample(0, SkaterRig.HIPS).rotation());
  }

  private static Transform onBoard(FasContent clip, int frame, String joint) {
    Pose pose = new Pose(SkaterRig.JOINTS);
    clip.body().frame(frame, pose);
    return SkaterRig.skeleton()
        .world(pose, SkaterRig.skeleton().indexOf(joint).orElseThrow())
        .relativeTo(clip.board().sample(clip.body().time(frame), 0));
  }
}
