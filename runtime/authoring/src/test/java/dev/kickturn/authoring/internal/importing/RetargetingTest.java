package dev.kickturn.authoring.internal.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.authoring.internal.importing.retargeting.UpAxis;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RetargetingTest extends ImportTest {
  private static final Puppet PUPPET = Puppet.standard();
  private static final Rotation Z_UP = turn(Vector3.X, 90);

  private Imported standard() {
    return read("a.bvh", PUPPET.bvh());
  }

  @Test
  void theLimbsPointAsTheSourcesDoAndTheSkaterFacesHisLiveWay() {
    FasContent clip = standard().clip();

    assertAlong(bone(clip, 0, "LeftArm", "LeftHand"), LEFT);
    assertAlong(bone(clip, 0.5, "LeftArm", "LeftForeArm"), AHEAD);
    assertAlong(bone(clip, 0.5, "RightForeArm", "RightHand"), Vector3.Y);
    assertAlong(bone(clip, 0.5, "LeftUpLeg", "LeftLeg"), AHEAD);
    assertAlong(bone(clip, 0.5, "LeftLeg", "LeftFoot"), DOWN);
    assertSameTurn(
        joint(clip, 0.5, "Head").rotation().times(joint(clip, 0, "Head").rotation().inverse()),
        turn(Vector3.Y, 30));
  }

  @Test
  void standingHipsAreWhereTheLiveSkatersAreAndNotTheBindPoses() {
    Transform hips = joint(standard().clip(), 0, "Hips");

    assertThat(hips.position().minus(new Vector3(0.010, -0.031, 0.018)).length()).isLessThan(0.02);
    assertThat(Math.toDegrees(hips.rotation().angleTo(new Rotation(0.686, 0.726, 0.015, 0.048))))
        .isLessThan(8);
  }

  @Test
  void heJumpsButDoesNotTravel() {
    FasContent clip = standard().clip();

    assertThat(joint(clip, 0, "RightFoot").position().y()).isCloseTo(-0.86, within(1e-3));
    assertThat(joint(clip, 0.5, "RightFoot").position().y()).isCloseTo(-0.46, within(1e-3));
    for (double seconds : new double[] {0.25, 0.5, 1}) {
      assertThat(joint(clip, seconds, "Hips").position().x()).isCloseTo(0.010, within(1e-3));
    }
  }

  @ParameterizedTest
  @CsvSource({"0.1, 0.1", "5, 0.3"})
  void aShiftOfWeightIsKeptButAnOutingIsNot(double metres, double kept) {
    Vector3 home = new Vector3(0, 0.94, 0);
    Vector3 away = home.plus(Vector3.X.times(metres));
    Puppet swaying = new Puppet(PUPPET.joints(), List.of(home, home, away, home, home));

    FasContent clip = read("a.bvh", swaying.bvh()).clip();

    assertThat(joint(clip, 0.5, "Hips").position().z()).isCloseTo(0.018 - kept, within(1e-3));
  }

  @ParameterizedTest
  @CsvSource({"0, false", "10, false", "30, true", "-30, true"})
  void feetThatNeverStandFlatGetAWarning(int pitch, boolean warned) {
    Rotation tilt = turn(Vector3.X, pitch);
    List<Puppet.Joint> joints =
        PUPPET.joints().stream()
            .map(
                it -> {
                  Rotation turn = it.name().endsWith("Foot") ? tilt : Rotation.IDENTITY;
                  return new Puppet.Joint(it.name(), it.parent(), it.offset(), turn, turn);
                })
            .toList();
    Puppet standing = new Puppet(joints, Collections.nCopies(5, new Vector3(0, 0.94, 0)));

    assertThat(read("a.bvh", standing.bvh()).warnings())
        .filteredOn(it -> it.contains("soles"))
        .hasSize(warned ? 1 : 0)
        .allMatch(it -> it.contains("tilted by 30 degrees"));
  }

  @Test
  void heKeepsHisOwnBoneLengths() {
    FasContent clip = read("a.bvh", PUPPET.scaled(3).bvh()).clip();

    assertThat(bone(clip, 0.5, "LeftArm", "LeftForeArm").length()).isCloseTo(0.2951, within(1e-4));
    assertThat(bone(clip, 0.5, "LeftLeg", "LeftFoot").length()).isCloseTo(0.4384, within(1e-4));
  }

  static Stream<Named<String>> conventions() {
    return Stream.of(
        Named.of("hips at 94", PUPPET.scaled(100).bvh()),
        Named.of("Z up", PUPPET.inAxes(Z_UP).bvh()),
        Named.of("facing -X", PUPPET.inAxes(turn(Vector3.Y, -90)).bvh()),
        Named.of("a motion with Z up on a skeleton with Y up", PUPPET.turned(Z_UP).bvh()),
        Named.of("a capture that starts turned away", PUPPET.turned(turn(Vector3.Y, 160)).bvh()),
        Named.of(
            "an A-pose",
            PUPPET.restingWith(3, turn(Vector3.Z, -45)).restingWith(9, turn(Vector3.Z, 45)).bvh()),
        Named.of(
            "legs spread at rest",
            PUPPET.restingWith(6, turn(Vector3.Z, 20)).restingWith(12, turn(Vector3.Z, -20)).bvh()),
        Named.of(
            "legs that point up at rest",
            PUPPET
                .restingWith(6, turn(Vector3.Z, 180))
                .restingWith(12, turn(Vector3.Z, 180))
                .bvh()),
        Named.of("position channels that equal the offsets", PUPPET.bvh(1.0)),
        Named.of("position channels at zero", PUPPET.bvh(0.0)));
  }

  @ParameterizedTest
  @MethodSource("conventions")
  void everyConventionGivesTheSameMotion(String bvh) {
    assertSameMotion(read("b.bvh", bvh).clip(), standard().clip());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "scale":[0.01,0.01,0.01],"rotation":[0.70710678,0,0,0.70710678]
          "matrix":[0.01,0,0,0, 0,0,0.01,0, 0,-0.01,0,0, 0,0,0,1]
          "scale":[0.01,0.01,0.01],"rotation":[0,0.70710678,0,0.70710678]
          """)
  void aRootScaledByAHundredthAndTurnedGivesTheSameMotion(String root) throws IOException {
    Gltf gltf = PUPPET.scaled(100).inAxes(Z_UP.inverse()).gltf(root);
    Files.write(folder.resolve("a.glb"), gltf.glb());

    assertSameMotion(read("a.glb").clip(), standard().clip());
  }

  @Test
  void theReportGivesTheUnitTheAxesAndTheTravel() {
    assertThat(read("a.bvh", PUPPET.scaled(100).inAxes(Z_UP).bvh()).report())
        .map(line -> line.replaceAll(" +", " "))
        .contains(
            "a unit 0.01 m on the skater, by the length of the legs",
            "up +Z",
            "facing -Y",
            "travel 2 m, taken out");
  }

  @Test
  void theVerticalCanBeOverridden() {
    options = options.withUp(UpAxis.Y);

    FasContent lying = read("a.bvh", PUPPET.turned(Z_UP).bvh()).clip();

    assertAlong(bone(lying, 0, "LeftFoot", "LeftUpLeg"), AHEAD);
  }

  @Test
  void aTurnIsToHisLeft() {
    options = options.withTurn(90);

    assertAlong(bone(standard().clip(), 0.5, "LeftArm", "LeftHand"), LEFT);
  }

  @Test
  void marksAreFoundOnRequestOnEitherSideOfTheJump() {
    assertThat(standard().clip().takeoff()).isEqualTo(-1);

    options = options.withFindMarks(true);

    assertThat(standard().clip().takeoff()).isEqualTo(0.25f);
    assertThat(standard().clip().landing()).isEqualTo(0.75f);
  }

  @Test
  void aPartThatIsAllInTheAirKeepsItsHeightOverTheWholeTakesFloor() {
    double top = joint(standard().clip(), 0.5, "Hips").position().y();
    options = options.withTrim(new ImportOptions.Trim(0.5, 0.6));

    FasContent part = standard().clip();

    assertThat(part.duration()).isEqualTo(0.1f);
    assertThat((float) joint(part, 0, "Hips").position().y()).isEqualTo((float) top);
    assertAlong(bone(part, 0, "LeftArm", "LeftHand"), AHEAD);
  }

  @Test
  void aMotionWithNoJumpGetsAWarningAndNoMarks() {
    options = options.withFindMarks(true);

    Imported flat = read("a.bvh", PUPPET.bvh().replace("1.34", "0.94"));

    assertThat(flat.clip().takeoff()).isEqualTo(-1);
    assertThat(flat.warnings()).anyMatch(it -> it.contains("no takeoff or landing"));
  }

  @Test
  void withoutARigTheClipSuitsOnlyTheSimulator() {
    Imported imported = standard();

    assertThat(imported.warnings()).singleElement().asString().contains("only the simulator");
    assertThat(FasFile.read("a", FasWriter.write(imported.clip())).isMadeUp()).isTrue();
  }

  @Test
  void aRigGivesEveryOtherJoint() {
    Transform finger = Transform.of(new Rotation(0, 1, 0, 0), new Vector3(0.25, 0, 0));
    Pose recorded = SkaterRig.skeleton().restPose();
    recorded.set(60, finger);
    FasContent without = standard().clip();
    options = options.withRig(FasContent.of(Motion.builder().add(0, recorded).build()));

    Imported imported = standard();

    assertThat(imported.warnings()).isEmpty();
    assertThat(imported.clip().body().sample(0.5, 60)).isEqualTo(finger);
    assertSameMotion(imported.clip(), without);
  }

  @Test
  void aRigThatIsNoRecordingIsNamedAsSuch() {
    options = options.withRig(standard().clip());
    assertThat(standard().warnings()).anyMatch(it -> it.contains("not recorded in the game"));

    options = options.withRig(FasContent.of(Motion.builder().add(0, new Pose(8)).build()));
    refusal("a.bvh", PUPPET.bvh()).hasMessageContaining("all 395 joints");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"format": "fourth-animation-studio", "tracks": [{"keys": []}, {"keys": [{"t": 0}]}]} | 1
          {"tracks": [{"keys": [{"t": 0}]}], "format": "fourth-animation-studio"}               | 1
          {"format": "fourth-animation-studio", "tracks": [{"joint": 7, "keys": []}]}           | 0
          {"format": "another", "tracks": [{"keys": [{"t": 0}]}]}                               | 0
          not JSON                                                                              | 0
          """)
  void aStudioClipPassesUnchangedWithAWarningIfItHasEdits(String json, int warnings)
      throws IOException {
    byte[] clip =
        FasWriter.write(
            FasContent.of(Motion.builder().add(0, new Pose(8)).add(1, new Pose(8)).build())
                .withMarks(0.25, 0.5));
    Files.write(folder.resolve("a.clip"), clip);
    write("a.json", json);

    Imported imported = read("a.clip");

    assertThat(FasWriter.write(imported.clip())).isEqualTo(clip);
    assertThat(imported.warnings())
        .hasSize(warnings)
        .allMatch(it -> it.startsWith("the edits in \"a.json\" are not in the clip"));
  }
}
