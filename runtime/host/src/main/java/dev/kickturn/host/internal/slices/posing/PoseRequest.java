package dev.kickturn.host.internal.slices.posing;

import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Tables;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One call of {@code pose}, with its joints in the order that they are done. */
record PoseRequest(List<JointChange> changes, double weight, boolean seenHere) {
  private static final int JOINT_BYTES = Pose.CHANNELS * Float.BYTES;
  private static final double FARTHEST = 100;

  static PoseRequest read(Arguments arguments, int mostJoints, boolean knowsPlace) {
    Argument joints = arguments.at(0);
    List<JointChange> changes =
        joints.value() instanceof byte[] bytes
            ? ofBuffer(bytes, joints)
            : ofTable(joints.or(Map.of()), mostJoints, knowsPlace);
    double weight =
        new Argument(arguments.at(1).or(1).value(), () -> "the weight of skater.pose").number(0, 1);
    return new PoseRequest(changes, (float) weight, isSeenHere(arguments.at(2)));
  }

  static boolean isSeenHere(Argument options) {
    return !options
        .field("shown")
        .or("everyone")
        .word(List.of("everyone", "others", "me"))
        .equals("others");
  }

  private static List<JointChange> ofTable(Argument joints, int most, boolean knowsPlace) {
    SortedMap<Integer, JointChange> waiting = new TreeMap<>();
    for (Map.Entry<Argument, Argument> entry : joints.entries()) {
      JointChange change = JointChange.read(entry.getKey(), entry.getValue(), knowsPlace);
      if (waiting.put(change.joint(), change) != null || waiting.size() > most) {
        throw joints.fault("must have at most %s joints, each once", most);
      }
    }
    List<JointChange> ordered = new ArrayList<>();
    while (!waiting.isEmpty()) {
      JointChange next =
          waiting.values().stream()
              .filter(change -> waiting.keySet().stream().noneMatch(change::dependsOn))
              .findFirst()
              .orElseThrow(() -> joints.fault("places joints against each other in a circle"));
      ordered.add(next);
      waiting.remove(next.joint());
    }
    return ordered;
  }

  private static List<JointChange> ofBuffer(byte[] bytes, Argument given) {
    int joints = bytes.length / JOINT_BYTES;
    if (bytes.length % JOINT_BYTES != 0 || joints < 3 || joints > SkaterRig.JOINTS) {
      throw given.fault(
          "must have %s bytes for each of 3 to %s joints", JOINT_BYTES, SkaterRig.JOINTS);
    }
    float[] values = new float[joints * Pose.CHANNELS];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
    Pose pose = new Pose(joints);
    List<JointChange> changes = new ArrayList<>();
    for (int joint = 2; joint < joints; joint++) {
      pose.set(joint, values, joint * Pose.CHANNELS);
      Transform set = pose.get(joint);
      Map<Object, Object> place =
          Tables.of("position", set.position(), "rotation", set.rotation(), "scale", set.scale());
      Argument fields = new Argument(Map.of("place", place), given.place());
      fields.field("place").field("position").vector(FARTHEST);
      changes.add(JointChange.read(new Argument(joint, given.place()), fields, true));
    }
    return changes;
  }
}
