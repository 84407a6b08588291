package dev.kickturn.authoring.internal.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Made-up files, each with one habit of some real exporter. */
class AwkwardFilesTest extends ImportTest {
  static final Path FILES = Path.of("src/test/resources/motion");

  @Test
  void aJumpLosesItsArcOnlyBetweenMarks() {
    FasContent whole = load("jump.bvh").clip();
    options = options.withFindMarks(true);
    FasContent trick = load("jump.bvh").clip();

    assertThat(height(whole, 0.5) - height(whole, 0)).isGreaterThan(0.3);
    assertThat(height(trick, 0.5) - height(trick, 0)).isCloseTo(0, within(0.02));
  }

  @Test
  void theSkinsBindPoseIsTheRestPose() {
    FasContent clip = load("posed-nodes.gltf").clip();

    assertAlong(facing(clip, 1, "LeftFoot"), AHEAD);
    assertAlong(facing(clip, 1, "Head"), AHEAD);
  }

  @Test
  void withoutASkinTheFootFollowsItsToes() throws IOException {
    ObjectNode gltf =
        (ObjectNode) new ObjectMapper().readTree(FILES.resolve("posed-nodes.gltf").toFile());
    gltf.remove("skins");
    gltf.get("nodes").forEach(node -> ((ObjectNode) node).remove("skin"));

    FasContent clip = read("a.gltf", gltf.toString()).clip();

    assertThat(degrees(facing(clip, 1, "LeftFoot"), AHEAD)).isLessThan(10);
  }

  @Test
  void aFlatRestPoseIsNotReplacedByALeaningStart() {
    Imported imported = load("flat-rest-leaning-start.bvh");

    assertThat(bone(imported.clip(), 0, "Hips", "Neck").dot(AHEAD)).isGreaterThan(0.15);
    assertThat(degrees(facing(imported.clip(), 1, "Spine3"), AHEAD)).isLessThan(3);
    assertThat(degrees(facing(imported.clip(), 1, "LeftFoot"), AHEAD)).isLessThan(3);
    assertThat(imported.warnings()).anyMatch(it -> it.contains("rest pose"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"two-armatures.gltf", "wave.vrma", "nameless.gltf"})
  void theMovingBodyIsFound(String name) {
    FasContent clip = load(name).clip();

    assertThat(
            Bone.ALL.stream()
                .mapToDouble(
                    it ->
                        joint(clip, 0, it.label())
                            .rotation()
                            .angleTo(joint(clip, 1, it.label()).rotation()))
                .max()
                .orElseThrow())
        .isGreaterThan(0.5);
    assertThat(bone(clip, 0, "RightArm", "LeftArm").dot(LEFT)).isGreaterThan(0.3);
  }

  @Test
  void aConvertersHelperNodesAreNoJoints() {
    assertThat(bone(load("helper-nodes.gltf").clip(), 1, "RightArm", "LeftArm").length())
        .isCloseTo(0.35, within(0.01));
  }

  @Test
  void aFrameForCalibrationIsDropped() {
    Imported imported = load("tpose-first.bvh");

    assertThat(imported.clip().body().frames()).isEqualTo(6);
    assertAlong(facing(imported.clip(), 0, "Hips"), AHEAD);
    assertThat(imported.report().toString()).contains("calibration");
    assertThat(imported.warnings())
        .anyMatch(it -> it.contains("none of the joints that were matched moves"));
  }

  @Test
  void feetStayWhereHeStandsAfterAStep() {
    FasContent clip = load("step-and-stand.bvh").clip();

    assertThat(
            joint(clip, 2, "LeftFoot")
                .position()
                .minus(joint(clip, 1.2, "LeftFoot").position())
                .length())
        .isLessThan(0.001);
  }

  @Test
  void aLateStartSuggestsItsTrim() {
    assertThat(load("late-start.gltf").warnings()).anyMatch(it -> it.contains("--trim 10 11"));
  }

  @Test
  void aTorsoWithNoRootAboveItStillBows() {
    assertThat(
            Math.toDegrees(
                hipsTurn(load("torso-at-top.rbxmx").clip(), 1).angleTo(Rotation.IDENTITY)))
        .isCloseTo(60, within(0.1));
  }

  @Test
  void aPointerOfGitLfsIsNamed() {
    assertThatThrownBy(() -> load("lfs.glb")).hasMessageContaining("git lfs pull");
  }

  @Test
  void anAnimationIsFoundWithoutItsArmaturesName() throws IOException {
    ObjectNode gltf =
        (ObjectNode) new ObjectMapper().readTree(FILES.resolve("late-start.gltf").toFile());
    ObjectNode walk = ((ObjectNode) gltf.at("/animations/0")).put("name", "CharacterArmature|Walk");
    options = options.withAnimation("Walk");

    assertThat(read("a.gltf", gltf.toString()).clip().duration()).isEqualTo(11);
    gltf.withArray("animations").add(walk.deepCopy().put("name", "Horse|Walk"));
    refusal("a.gltf", gltf.toString()).hasMessageContaining("Horse|Walk");
  }

  private Imported load(String name) {
    return Importer.read(name, FILES.resolve(name), options);
  }

  private static double height(FasContent clip, double seconds) {
    return joint(clip, seconds, "Hips").position().y();
  }

  /** What points ahead in the bind pose. */
  private static Vector3 facing(FasContent clip, double seconds, String name) {
    Bone bone = Bone.ALL.stream().filter(it -> it.label().equals(name)).findFirst().orElseThrow();
    return joint(clip, seconds, name)
        .rotation()
        .times(bone.bound().rotation().inverse())
        .apply(Vector3.Z);
  }
}
