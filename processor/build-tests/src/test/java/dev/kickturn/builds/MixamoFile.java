package dev.kickturn.builds;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** An FBX file with Mixamo's names, in which the left arm rises by 60 degrees in a second. */
final class MixamoFile {
  /** Each bone, its parent, and its place in centimetres. Those of the left are mirrored. */
  private static final String BONES =
      """
      Hips - 0,100,0
      Spine Hips 0,10,0
      Spine1 Spine 0,12,0
      Spine2 Spine1 0,13,0
      Neck Spine2 0,15,0
      Head Neck 0,10,0
      LeftShoulder Spine2 6,9,0
      LeftArm LeftShoulder 13,0,0
      LeftForeArm LeftArm 27,0,0
      LeftHand LeftForeArm 27,0,0
      LeftUpLeg Hips 9,-6,0
      LeftLeg LeftUpLeg 0,-42,0
      LeftFoot LeftLeg 0,-42,0
      LeftToeBase LeftFoot 0,-10,13""";

  private static final String BONE =
      """
      Model: %s, "Model::mixamorig:%s", "LimbNode" {
        Version: 232
        Properties70: {
          P: "Lcl Translation", "Lcl Translation", "", "A+",%s
        }
      }
      """;

  private MixamoFile() {}

  /** Puts this skeleton in the place of the two bones of the importer's own small file. */
  static String text() throws IOException {
    Map<String, Integer> ids = new HashMap<>(Map.of("-", 0));
    StringBuilder models = new StringBuilder();
    StringBuilder links = new StringBuilder();
    Stream<String> right =
        BONES
            .lines()
            .filter(it -> it.startsWith("Left"))
            .map(it -> it.replace("Left", "Right").replaceFirst(" (?=[1-9])", " -"));
    for (String line : Stream.concat(BONES.lines(), right).toList()) {
      String[] bone = line.split(" ", -1);
      int id = 100 + ids.size();
      ids.put(bone[0], id);
      models.append(BONE.formatted(id, bone[0], bone[2]));
      links.append("C: \"OO\",%s,%s\n".formatted(id, ids.get(bone[1])));
    }
    return Files.readString(
            Checkout.ROOT.resolve("runtime/authoring/src/test/resources/motion/turn.fbx"))
        .replaceFirst("(?s)Model: 1,.*?(?=AnimationStack:)", models.toString())
        .replaceFirst("C: \"OO\",1,0\\s+C: \"OO\",2,1", links.toString())
        .replace("\"OP\",5,1,", "\"OP\",5," + ids.get("LeftArm") + ",")
        .replace("d|Y", "d|Z")
        .replace("a: 0,90", "a: 0,60");
  }
}
