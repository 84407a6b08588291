package dev.kickturn.authoring.internal.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.OutputFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeTest {
  private static final Skeleton SKELETON = SkaterRig.skeleton();
  private static final int HIPS = 7;
  private static final int FINGER = 60;

  @TempDir Path home;

  /** Three seconds in which the hips rise a metre a second, with marks at 1 and 2. */
  @BeforeEach
  void writeARide() {
    Pose pose = SKELETON.restPose();
    pose.set(FINGER, Transform.of(Rotation.about(Vector3.Z, 0.3), new Vector3(0.03, 0, 0)));
    Motion.Builder motion = Motion.builder();
    for (int second = 0; second <= 3; second++) {
      pose.set(HIPS, Transform.of(SkaterRig.LIVE_HIPS.rotation(), Vector3.Y.times(second)));
      motion.add(second, pose);
    }
    OutputFiles.writeIfChanged(
        home.resolve("motion/ride.fas"),
        FasWriter.write(FasContent.of(motion.build()).withMarks(1, 2)));
  }

  @Test
  void thePagesTrickSpinsTheHipsAndFlipsTheBoard() throws IOException {
    FasContent clip = bake(example(0));

    assertThat(clip.body().joints()).isEqualTo(8);
    assertThat(clip.body().frames()).isEqualTo(61);
    assertThat(List.of(clip.takeoff(), clip.landing())).containsExactly(0.1f, 0.8f);
    assertThat(degreesBetween(clip.body(), HIPS, 0, 0.45)).isCloseTo(180, within(0.1));
    assertThat(degreesBetween(clip.body(), HIPS, 0, 1)).isCloseTo(0, within(0.1));
    // Halfway, a cubic has covered seven eighths: the board is 45 degrees short, about its length.
    Transform board = clip.board().sample(0.4, 0);
    assertNear(board.rotation().apply(Vector3.Z), 1, 0, 0);
    assertThat(board.rotation().apply(Vector3.Y).y()).isCloseTo(Math.sqrt(0.5), within(1e-4));
  }

  @Test
  void thePagesWaveRaisesTheRightHandAndLeavesTheRestOfTheRide() throws IOException {
    FasContent clip = bake(example(1));

    assertThat(clip.duration()).isEqualTo(2);
    assertThat(above(clip, 1, "RightHand", "Head")).isPositive();
    assertThat(above(clip, 0.25, "RightHand", "Head")).isNegative();
    assertThat(above(clip, 1.75, "RightHand", "Head")).isNegative();
    assertThat(above(clip, 1, "LeftHand", "Head")).isNegative();
    assertNear(clip.body().sample(1, HIPS).position(), 0, 1.5, 0);
    assertNear(clip.body().sample(1, FINGER).position(), 0.03, 0, 0);
  }

  @ParameterizedTest
  @CsvSource({"standing, 1, 0", "goofy, 0, -1", "regular, 0, 1"})
  void forwardsIsTheWayThatHeFaces(String pose, double x, double z) {
    FasContent clip = bake("pose: " + pose + "\nkeys: {Hips: [{at: 1, forward: 1, pitch: 90}]}");

    Transform end = clip.body().sample(1, HIPS);
    Vector3 moved = end.position().minus(SkaterRig.LIVE_HIPS.position());
    Vector3 spine = end.rotation().apply(Vector3.X);
    // The published hips are a few degrees off the axes.
    assertThat(moved.minus(new Vector3(x, 0, z)).length()).isLessThan(0.1);
    assertThat(spine.minus(new Vector3(x, 0, z)).length()).isLessThan(0.15);
  }

  @Test
  void eachNumberHasItsOwnKeys() {
    Motion body = bake("keys: {Hips: [{at: 0.5, up: 1}, {at: 1, yaw: 100}]}").body();

    assertThat(degreesBetween(body, HIPS, 0, 0.5)).isCloseTo(50, within(0.01));
    assertThat(body.sample(1, HIPS).position().y() - body.sample(0, HIPS).position().y())
        .isCloseTo(1, within(1e-6));
  }

  @Test
  void trimmingAndRetimingMoveTheMarksOrDropThem() {
    FasContent clip = bake("source: ../motion/ride.fas\ntrim: [0.5, 1.5]\nspeed: 0.5");

    assertThat(clip.duration()).isEqualTo(2);
    assertThat(List.of(clip.takeoff(), clip.landing())).containsExactly(1f, -1f);
    assertNear(clip.body().sample(1.5, HIPS).position(), 0, 1.25, 0);
    assertThat(bake("source: ..\\motion\\ride.fas\ntakeoff: none").takeoff()).isEqualTo(-1);
  }

  @Test
  void stillJointsAreStoredOnce() {
    write("ride.clip.yaml", "source: ../motion/ride.fas\nspeed: 0.1");

    // 1801 times and hips, and the other 394 joints once.
    assertThat(new RecipeBaker(home).bake(home.resolve("clips/ride.clip.yaml")))
        .hasSizeLessThan(1801 * 44 + 395 * 42);
  }

  @Test
  void layersShareAJointByPriorityAndWeight() {
    FasContent clip =
        bake(
            """
            layers:
              - {priority: idle, keys: {Hips: [{at: 0, up: 100}]}}
              - {weight: 0.25, keys: {Hips: [{at: 0, up: 10}]}}
            """);

    assertThat(clip.body().joints()).isEqualTo(8);
    assertThat(clip.body().sample(0, HIPS).position().y() - SkaterRig.LIVE_HIPS.position().y())
        .isCloseTo(77.5, within(1e-4));
  }

  @Test
  void aMaskTakesAJointAndAllBelowItFromAnotherRecipe() {
    write("slow.clip.yaml", "source: ../motion/ride.fas\nspeed: 0.5");

    FasContent clip = bake("layers: [{source: slow.clip.yaml, mask: rightshoulder, at: 1}]");

    assertThat(clip.duration()).isEqualTo(7);
    assertNear(clip.body().sample(0.5, FINGER).position(), 0, 0, 0);
    assertNear(clip.body().sample(7, FINGER).position(), 0.03, 0, 0);
    assertNear(clip.body().sample(7, HIPS).position(), 0.010, -0.031, 0.018);
  }

  @Test
  void aLayerOverARecordingKeepsTheRecordingsFingers() {
    FasContent clip =
        bake(
            "source: ../motion/ride.fas\nlayers: [{mask: RightShoulder, keys: {RightArm: [{at: 0, roll: -90}]}}]");

    assertNear(clip.body().sample(1, FINGER).position(), 0.03, 0, 0);
  }

  @Test
  void aLayerWritesOnlyItsSourcesJointsAndThoseKeyed() {
    write("spin.clip.yaml", "keys: {Hips: [{at: 1, yaw: 90}]}");

    FasContent clip =
        bake(
            """
            layers:
              - {priority: idle, keys: {Head: [{at: 1, yaw: 30}]}}
              - {source: spin.clip.yaml, keys: {RightArm: [{at: 0, roll: -90}]}}
            """);

    assertThat(degreesBetween(clip.body(), 103, 0, 1)).isCloseTo(30, within(0.01));
  }

  @Test
  void aClipTooLargeForAFileSaysWhatToDo() {
    Pose moved = new Pose(SkaterRig.JOINTS);
    for (int joint = 0; joint < SkaterRig.JOINTS; joint++) {
      moved.set(joint, Transform.of(Rotation.IDENTITY, Vector3.X));
    }
    Motion drift = Motion.builder().add(0, new Pose(SkaterRig.JOINTS)).add(10, moved).build();
    OutputFiles.writeIfChanged(
        home.resolve("clips/drift.fas"), FasWriter.write(FasContent.of(drift)));

    assertThatThrownBy(() -> bake("source: drift.fas"))
        .hasMessageContainingAll("test.clip.yaml:1: ", "8 MiB", "trim it");
  }

  @Test
  void aRigGivesTheJointsThatKeysLeave() {
    FasContent clip = bake("rig: ../motion/ride.fas\nkeys: {Head: [{at: 1, yaw: 30}]}");

    assertNear(clip.body().sample(1, FINGER).position(), 0.03, 0, 0);
    assertThat(degreesBetween(clip.body(), 103, 0, 1)).isCloseTo(30, within(0.01));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rate: 30                                             | :1: a recipe needs a "source", "keys" or "layers"
          keys:~  Hps:~    - {at: 1, yaw: 1}                   | :2: there is no joint "Hps". Did you mean "Hips"?
          keys:~  Hips:~    - {at: 1, yaww: 1}                 | :3: unknown key "yaww". Did you mean "yaw"?
          keys:~  Hips:~    - {at: 1}                          | :3: a key needs one of pitch
          keys:~  Hips:~    - {at: 1, up: 1}~    - {at: 1, up: 2} | :4: this key must come after the one before it
          keys:~  Head:~    - {at: 1, up: 1}                   | :3: only Hips and Board can be moved
          keys:~  Hips:~    - {at: 0.1, yaw: 1200}             | :3: this turns half a turn or more between two frames
          keys:~  Hips:~    - {at: 1, up: 1, ease: sine}       | :3: "ease" must be one of linear
          source: ride.fas                                     | :1: "ride.fas", from this recipe's folder: there is no such file
          source: ../motion/ride.fas~trim: [1, 4]              | :2: an item of "trim" must be from 1 to 3
          source: ../motion/ride.fas~landing: 0.5              | :2: "landing" must be from 1 to 3
          source: ../motion/ride.fas~takeoff: 2.5              | :2: this is after the source's landing
          source: ../motion/ride.fas~speed: 0.05               | :1: 60 s of 395 joints are 3601 frames, more than the game takes
          seconds: 1~speed: 2                                  | :2: "speed" needs a "source" beside it
          layers:~  - {at: 1}                                  | :2: a layer needs a "source" or "keys"
          source: ../motion/ride.fas~animation: Walk           | :2: "animation" is for a motion file
          layers:~  - keys: {Hips: [{at: 1, up: 1}]}~    mask: Head | :3: the layer has none of the joints
          source: ../motion/ride.fas~pose: regular             | :2: "pose" has no effect beside a "source"
          source: ../motion/ride.fas~findMarks: true           | :2: "findMarks" is for a motion file
          source: ../motion/ride.fas~trim: 2                   | :2: "trim" must be two times
          layers:~  - source: a.bvh~    findMarks: true        | :3: a layer has no marks
          source: test.clip.yaml                               | :1: "test.clip.yaml" is made from this recipe
          """)
  void aFaultGivesItsLineAndCause(String recipe, String message) {
    assertThatThrownBy(() -> bake(recipe.replace('~', '\n')))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("clips/test.clip.yaml" + message);
  }

  @Test
  void aPoseBesideASourceIsWhereALayersKeysOnTheHipsStart() {
    String recipe =
        "source: ../motion/ride.fas\nlayers: [{keys: {Hips: [{at: 0, up: 0}]}}]\npose: ";

    Rotation goofy = bake(recipe + "goofy").body().sample(1, HIPS).rotation();
    Rotation standing = bake(recipe + "standing").body().sample(1, HIPS).rotation();

    assertThat(Math.toDegrees(goofy.angleTo(standing))).isCloseTo(90, within(0.01));
  }

  @Test
  void aTakeTooLongForAClipCanBeTrimmedAndItsMarksAreFoundInThatPart() {
    // Ten minutes, with a high jump at 100 s and a low one at 500 s.
    StringBuilder bvh =
        new StringBuilder(
            """
        HIERARCHY
        ROOT Hips { OFFSET 0 0 0 CHANNELS 1 Yposition JOINT Head { OFFSET 0 1 0 } }
        MOTION
        Frames: 6001
        Frame Time: 0.1
        """);
    for (int frame = 0; frame <= 6000; frame++) {
      bvh.append(frame == 1000 ? "2\n" : frame == 5000 ? "1.5\n" : "1\n");
    }
    write("long.bvh", bvh.toString());

    FasContent clip = bake("source: long.bvh\ntrim: [499, 501]\nfindMarks: true");

    assertThat(List.of(clip.duration(), clip.takeoff(), clip.landing()))
        .containsExactly(2f, 0.9f, 1.1f);
    assertNear(clip.body().sample(1, HIPS).position(), 0.010, -0.031, 0.018); // Without its arc.
    assertThatThrownBy(() -> bake("source: long.bvh")).hasMessageContaining("trim it");
    assertThatThrownBy(() -> bake("source: long.bvh\ntrim: [599, 601]"))
        .hasMessageEndingWith("it lasts only 600 s, so its trim cannot end at 601 s");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          source: spin.clip.yaml~speed: 1.5                                | 0
          source: spin.clip.yaml~speed: 2                                  | 1
          source: spin.clip.yaml~speed: 3.6                                | 1
          source: spin.clip.yaml~speed: 3.6~rate: 240                      | 0
          source: spin.clip.yaml~keys: {Board: [{at: 1, roll: 6000}]}      | 1
          layers: [{source: spin.clip.yaml, speed: 2}]                     | 1
          keys: {Board: [{at: 1, roll: 180, ease: step_middle}]}           | 0
          """)
  void halfATurnOrMoreBetweenTwoFramesIsAWarning(String recipe, int warnings) {
    write("spin.clip.yaml", "keys: {Board: [{at: 1, roll: 6000}]}"); // 100 degrees a frame.
    RecipeBaker baker = new RecipeBaker(home);

    baker.bake(write("test.clip.yaml", recipe.replace('~', '\n')));

    assertThat(baker.warnings())
        .hasSize(warnings)
        .allMatch(it -> it.startsWith("clips/test.clip.yaml:1: at 0 s, Board turns half a turn"));
  }

  @Test
  void aChainOfSeventeenRecipesIsRefusedEvenIfItsLinksWereBakedFirst() {
    RecipeBaker baker = new RecipeBaker(home);
    baker.bake(write("1.clip.yaml", "keys: {Hips: [{at: 0, up: 1}]}"));
    for (int link = 2; link <= 16; link++) {
      baker.bake(write(link + ".clip.yaml", "source: " + (link - 1) + ".clip.yaml"));
    }
    Path last = write("17.clip.yaml", "source: 16.clip.yaml");

    assertThatThrownBy(() -> baker.bake(last)).hasMessageEndingWith("more than 16 deep");
    assertThatThrownBy(() -> new RecipeBaker(home).bake(last))
        .hasMessageEndingWith("more than 16 deep");
  }

  @Test
  void aBadSourceIsReportedAfterTheLineThatNamesIt() {
    write("broken.fas", "FAS3");

    assertThatThrownBy(() -> bake("\nsource: broken.fas"))
        .hasMessageStartingWith(
            "clips/test.clip.yaml:2: \"broken.fas\" cannot be used:\nclips/broken.fas: ");
  }

  private FasContent bake(String recipe) {
    return FasFile.read("baked", new RecipeBaker(home).bake(write("test.clip.yaml", recipe)))
        .decode();
  }

  private Path write(String name, String text) {
    Path file = home.resolve("clips").resolve(name);
    OutputFiles.writeIfChanged(file, text.getBytes(StandardCharsets.UTF_8));
    return file;
  }

  private static String example(int index) throws IOException {
    String page = Files.readString(Path.of("../../docs/recipes.md"));
    return Pattern.compile("(?ms)^```yaml\\R(.*?)^```$")
        .matcher(page)
        .results()
        .toList()
        .get(index)
        .group(1);
  }

  private static double degreesBetween(Motion motion, int joint, double first, double second) {
    return Math.toDegrees(
        motion.sample(first, joint).rotation().angleTo(motion.sample(second, joint).rotation()));
  }

  private static double above(FasContent clip, double seconds, String joint, String other) {
    Pose pose = new Pose(SkaterRig.JOINTS);
    clip.body().frame((int) Math.round(seconds * 60), pose);
    return SKELETON.world(pose, SKELETON.indexOf(joint).orElseThrow()).position().y()
        - SKELETON.world(pose, SKELETON.indexOf(other).orElseThrow()).position().y();
  }

  private static void assertNear(Vector3 actual, double... expected) {
    assertThat(new double[] {actual.x(), actual.y(), actual.z()})
        .containsExactly(expected, within(1e-4));
  }
}
