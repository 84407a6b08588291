package dev.kickturn.authoring.internal.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.formats.fas.FasContent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingTest extends ImportTest {
  private static final String BVH = Puppet.standard().bvh();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mixamorig:Hips,mixamorig:Spine,mixamorig:Head | mixamorig:%Arm,mixamorig:%ForeArm,mixamorig:%Hand,mixamorig:%UpLeg,mixamorig:%Leg,mixamorig:%Foot | Left | Right
          spine,spine.001,head | upper_arm.%,forearm.%,hand.%,thigh.%,shin.%,foot.% | L | R
          DEF-spine,DEF-spine.001,DEF-head | DEF-upper_arm.%,DEF-forearm.%,DEF-hand.%,DEF-thigh.%,DEF-shin.%,DEF-foot.% | L | R
          pelvis,spine_01,head | upperarm_%,lowerarm_%,hand_%,thigh_%,calf_%,foot_% | l | r
          Bip01 Pelvis,Bip01 Spine,Bip01 Head | Bip01 % UpperArm,Bip01 % Forearm,Bip01 % Hand,Bip01 % Thigh,Bip01 % Calf,Bip01 % Foot | L | R
          root,thorax,head | %humerus,%radius,%wrist,%femur,%tibia,%foot | l | r
          Hips,Chest,Head | %Shoulder,%Elbow,%Wrist,%Hip,%Knee,%Ankle | Left | Right
          hip,abdomen,head | %Shldr,%ForeArm,%Hand,%Thigh,%Shin,%Foot | l | r
          LowerTorso,UpperTorso,Head | %UpperArm,%LowerArm,%Hand,%UpperLeg,%LowerLeg,%Foot | Left | Right
          J_Bip_C_Hips,J_Bip_C_Spine,J_Bip_C_Head | J_Bip_%_UpperArm,J_Bip_%_LowerArm,J_Bip_%_Hand,J_Bip_%_UpperLeg,J_Bip_%_LowerLeg,J_Bip_%_Foot | L | R
          """)
  void theUsualNamesAreMatched(String trunk, String limbs, String left, String right) {
    String names = trunk + "," + limbs.replace("%", left) + "," + limbs.replace("%", right);

    assertSameMotion(read("b.bvh", Puppet.named(names).bvh()).clip(), read("a.bvh", BVH).clip());
  }

  @Test
  void namesAreReadWholeAndTheReportSaysWhatWasAndWasNotMatched() {
    String bvh =
        """
        HIERARCHY
        ROOT mixamorig:Hips
        { OFFSET 0 0 0 CHANNELS 1 Yposition
          JOINT Bip01 Neck
          { OFFSET 0 0.5 0
            JOINT Head { OFFSET 0 0.1 0 JOINT Head_End { OFFSET 0 0.1 0 } }
            JOINT clavicle.L { OFFSET 0.1 0 0
              JOINT arm.L { OFFSET 0.1 0 0 JOINT hand.L { OFFSET 0.5 0 0 } } }
            JOINT arm.R { OFFSET -0.2 0 0 } } }
        MOTION
        Frames: 1
        Frame Time: 0
        1
        """;

    Imported imported = read("a.bvh", bvh);

    assertThat(lines(imported))
        .contains(
            "Hips <- \"mixamorig:Hips\"",
            "Neck <- \"Bip01 Neck\"",
            "Head <- \"Head\"",
            "LeftShoulder <- \"clavicle.L\"",
            "LeftHand <- \"hand.L\"",
            "not used \"Head_End\"")
        .anyMatch(line -> line.startsWith("not matched") && line.contains("RightHand"));
    assertThat(imported.warnings())
        .anyMatch(it -> it.contains("no joint was found for LeftForeArm"));
  }

  @Test
  void aMapNamesWhatCannotBeGuessed() {
    FasContent expected = read("a.bvh", BVH).clip();
    map("leftarm: Bone.003\nLeftForeArm: rig:unterarm\nLeftHand: MANO\n");

    String bvh =
        BVH.replace("LeftArm", "Bone.003")
            .replace("LeftForeArm", "rig:unterarm")
            .replace("LeftHand", "rig:mano");

    assertSameMotion(read("b.bvh", bvh).clip(), expected);
  }

  @Test
  void theManualsMapNamesAHeadAndAHandAndDropsTheNeck() throws IOException {
    String page = Files.readString(Path.of("../../docs/importing.md"));
    map(page.split("```(yaml)?", -1)[1]);

    Imported imported =
        read("a.bvh", BVH.replace("Head", "spine.006").replace("LeftHand", "Bip01 L Hand"));

    assertThat(lines(imported))
        .contains("Head <- \"spine.006\"", "LeftHand <- \"Bip01 L Hand\"")
        .anyMatch(line -> line.startsWith("not matched Neck,"));
  }

  @Test
  void noneLeavesAJointToRideOnItsParent() {
    map("Head: none");

    FasContent clip = read("a.bvh", BVH).clip();

    assertSameTurn(joint(clip, 0.5, "Head").rotation(), joint(clip, 0, "Head").rotation());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LeftAmr: LeftArm | map.yaml:2: unknown key "LeftAmr". Did you mean "LeftArm"?
          LeftArm: LeftAmr | map.yaml:2: the motion file has no joint "LeftAmr". Did you mean "LeftArm"?
          LeftArm:         | map.yaml:2: "LeftArm" must be text, but is empty
          hips: Spine      | map.yaml:2: "hips" is given twice
          """)
  void aMistakeInAMapGetsItsLine(String line, String message) {
    assertThatThrownBy(
            () -> {
              map("Hips: Hips\n" + line);
              read("a.bvh", BVH);
            })
        .hasMessageContaining(message);
  }

  @Test
  void anObjectCanDriveJustTheHipsWhichIsSoundInTheGame() {
    String cube =
        Gltf.hips("translation", "LINEAR", new double[] {0}, 0, 0, 0)
            .embedded()
            .replace("Hips", "Cube");
    refusal("a.gltf", cube).hasMessageContainingAll("joint map", "The file has \"Cube\"");

    map("Hips: Cube");
    Imported imported = read("a.gltf");

    assertThat(imported.clip().body().joints()).isEqualTo(8);
    assertThat(imported.warnings()).isEmpty();
  }

  private static List<String> lines(Imported imported) {
    return imported.report().stream().map(line -> line.replaceAll(" +", " ")).toList();
  }
}
