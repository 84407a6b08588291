package dev.kickturn.authoring.internal.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** A Roblox body faces -Z with its right at +X, and its arms hang down. */
class RobloxTest extends ImportTest {
  @Test
  void anR15PoseIsInItsPartsOwnAxes() {
    String forearm = pose("RightLowerArm", 'X', 90, "");
    String arms = pose("RightUpperArm", 'X', 90, forearm) + pose("LeftUpperArm", 'Z', -90, "");
    String body = pose("LowerTorso", 'X', 0, pose("UpperTorso", 'X', 0, arms));

    Imported imported = read("a.rbxmx", model(body));

    FasContent clip = imported.clip();
    assertAlong(bone(clip, 1, "RightArm", "RightForeArm"), AHEAD);
    assertAlong(bone(clip, 1, "RightForeArm", "RightHand"), Vector3.Y);
    assertAlong(bone(clip, 1, "LeftArm", "LeftHand"), LEFT);
    assertAlong(bone(clip, 0.5, "LeftArm", "LeftHand"), LEFT.plus(DOWN));
    assertAlong(bone(clip, 1, "LeftUpLeg", "LeftFoot"), DOWN);
    assertThat(imported.report().get(0)).contains("R15", "\"Wave\"");
  }

  /** About its own Z, a right limb swings ahead and a left one back. The waist's Z is up. */
  @Test
  void anR6PoseIsInItsMotorsAxes() {
    String limbs = pose("Right Arm", 'Z', 90, "") + pose("Left Leg", 'Z', -90, "");

    FasContent clip = read("a.rbxmx", model(pose("Torso", 'Z', 0, limbs))).clip();
    FasContent turning = read("a.rbxmx", model(pose("Torso", 'Z', 80, ""))).clip();

    assertAlong(bone(clip, 1, "RightArm", "RightHand"), AHEAD);
    assertAlong(bone(clip, 1, "LeftUpLeg", "LeftFoot"), AHEAD);
    assertAlong(bone(clip, 1, "LeftArm", "LeftHand"), DOWN);
    assertSameTurn(hipsTurn(turning, 1), turn(Vector3.Y, 80));
  }

  @Test
  void anotherBodyIsRefusedForItsLackOfARestPose() {
    refusal("a.rbxmx", model(pose("Tail", 'X', 10, ""))).hasMessageContainingAll("R6", "\"Tail\"");
  }

  @Test
  void anEntityIsRefused() {
    String secret = write("secret.txt", "Tail").toUri().toString();

    refusal("a.rbxmx", "<!DOCTYPE roblox [<!ENTITY a SYSTEM \"" + secret + "\">]>" + model("&a;"))
        .hasMessageContaining("DOCTYPE is refused");
  }

  @Test
  void aFloodOfElementsOrNamesIsRefused() {
    refusal("a.rbxmx", "<roblox>" + "<Item/>".repeat(1_500_000) + "</roblox>")
        .hasMessageContaining("more than 1500000 elements");
    refusal("a.rbxmx", "<roblox><Properties><a name=\"" + "x".repeat(600_000) + "\"><b/>")
        .hasMessageContaining("its different names");
  }

  /** From rest to these poses in one second. */
  private static String model(String poses) {
    String rest = poses.replaceAll("<CoordinateFrame.*?</CoordinateFrame>", "");
    return "<roblox>"
        + item(
            "KeyframeSequence",
            "<string name=\"Name\">Wave</string>",
            keyframe(0, rest) + keyframe(1, poses))
        + "</roblox>";
  }

  private static String keyframe(int time, String poses) {
    return item(
        "Keyframe",
        "<float name=\"Time\">" + time + "</float>",
        pose("HumanoidRootPart", 'X', 0, poses));
  }

  private static String pose(String part, char axis, double degrees, String children) {
    StringJoiner frame =
        new StringJoiner("", "<CoordinateFrame name=\"CFrame\">", "</CoordinateFrame>");
    for (int column = 0; column < 3; column++) {
      Vector3 cells = Matrix.about(axis, degrees).column(column);
      double[] rows = {cells.x(), cells.y(), cells.z()};
      for (int row = 0; row < 3; row++) {
        frame.add("<R%1$s%2$s>%3$s</R%1$s%2$s>".formatted(row, column, rows[row]));
      }
    }
    return item("Pose", "<string name=\"Name\">" + part + "</string>" + frame, children);
  }

  private static String item(String type, String properties, String children) {
    return "<Item class=\"%s\"><Properties>%s</Properties>%s</Item>"
        .formatted(type, properties, children);
  }
}
