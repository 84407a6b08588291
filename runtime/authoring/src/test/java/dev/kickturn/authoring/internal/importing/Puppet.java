package dev.kickturn.authoring.internal.importing;

import static dev.kickturn.authoring.internal.importing.ImportTest.turn;

import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A humanoid with five frames in one second, to be written in any convention. It starts in a T-pose
 * with Y up, facing +Z, in metres, with legs as long as the skater's. It walks 2 m ahead and jumps
 * 0.4 m in the middle frame, where its left arm points ahead, its right arm up, and its left knee
 * is raised.
 */
record Puppet(List<Joint> joints, List<Vector3> path) {
  static final String NAMES =
      "Hips,Spine,Head,LeftArm,LeftForeArm,LeftHand,LeftUpLeg,LeftLeg,LeftFoot,"
          + "RightArm,RightForeArm,RightHand,RightUpLeg,RightLeg,RightFoot";

  /** Its turn in the middle frame, and in the others. */
  record Joint(String name, int parent, Vector3 offset, Rotation middle, Rotation otherwise) {
    Rotation in(int frame) {
      return frame == 2 ? middle : otherwise;
    }
  }

  static Puppet standard() {
    return named(NAMES);
  }

  static Puppet named(String names) {
    String[] name = names.split(",", -1);
    Rotation none = Rotation.IDENTITY;
    List<Joint> joints = new ArrayList<>();
    joints.add(new Joint(name[0], -1, Vector3.ZERO, none, none));
    joints.add(new Joint(name[1], 0, new Vector3(0, 0.1, 0), none, none));
    joints.add(new Joint(name[2], 1, new Vector3(0, 0.5, 0), turn(Vector3.Y, 30), none));
    for (int side : new int[] {1, -1}) {
      int at = joints.size();
      Rotation arm = side > 0 ? turn(Vector3.Y, -90) : turn(Vector3.Z, -90);
      double knee = side > 0 ? 90 : 0;
      joints.add(new Joint(name[at], 1, new Vector3(0.2 * side, 0.4, 0), arm, none));
      joints.add(new Joint(name[at + 1], at, new Vector3(0.3 * side, 0, 0), none, none));
      joints.add(new Joint(name[at + 2], at + 1, new Vector3(0.3 * side, 0, 0), none, none));
      joints.add(
          new Joint(name[at + 3], 0, new Vector3(0.1 * side, 0, 0), turn(Vector3.X, -knee), none));
      joints.add(
          new Joint(name[at + 4], at + 3, new Vector3(0, -0.4, 0), turn(Vector3.X, knee), none));
      joints.add(new Joint(name[at + 5], at + 4, new Vector3(0, -0.447, 0), none, none));
    }
    return new Puppet(
        joints,
        IntStream.range(0, 5)
            .mapToObj(f -> new Vector3(0, f == 2 ? 1.34 : 0.94, f * 0.5))
            .toList());
  }

  Puppet scaled(double factor) {
    return new Puppet(
        map(j -> new Joint(j.name, j.parent, j.offset.times(factor), j.middle, j.otherwise)),
        path.stream().map(point -> point.times(factor)).toList());
  }

  /** The same body and motion, with everything given in other axes. */
  Puppet inAxes(Rotation axes) {
    UnaryOperator<Rotation> there = turn -> axes.times(turn).times(axes.inverse());
    return new Puppet(
        map(
            j ->
                new Joint(
                    j.name,
                    j.parent,
                    axes.apply(j.offset),
                    there.apply(j.middle),
                    there.apply(j.otherwise))),
        path.stream().map(axes::apply).toList());
  }

  /** The motion turned as a whole, over the same rest pose. */
  Puppet turned(Rotation by) {
    return new Puppet(
        map(
            j ->
                j.parent >= 0
                    ? j
                    : new Joint(j.name, -1, j.offset, by.times(j.middle), by.times(j.otherwise))),
        path.stream().map(by::apply).toList());
  }

  /** The same motion, from a rest pose in which the limbs from these joints on are turned. */
  Puppet restingWith(int limb, Rotation by) {
    List<Joint> changed = new ArrayList<>(joints);
    for (int index = limb; index < limb + 3; index++) {
      Joint j = joints.get(index);
      Rotation outer = index == limb ? Rotation.IDENTITY : by;
      changed.set(
          index,
          new Joint(
              j.name,
              j.parent,
              outer.apply(j.offset),
              outer.times(j.middle).times(by.inverse()),
              outer.times(j.otherwise).times(by.inverse())));
    }
    return new Puppet(changed, path);
  }

  String bvh() {
    return bvh(null);
  }

  /** With position channels on every joint, which hold the offset times this share, if given. */
  String bvh(Double offsetShare) {
    StringBuilder text = new StringBuilder("HIERARCHY\n");
    List<Joint> inFileOrder = new ArrayList<>();
    describe(0, offsetShare != null, text, inFileOrder);
    text.append("MOTION\nFrames: 5\nFrame Time: 0.25\n");
    for (int frame = 0; frame < 5; frame++) {
      List<String> numbers = new ArrayList<>(List.of(words(path.get(frame))));
      for (Joint joint : inFileOrder) {
        if (offsetShare != null && joint.parent >= 0) {
          numbers.add(words(joint.offset.times(offsetShare)));
        }
        numbers.add(words(eulerZyx(joint.in(frame))));
      }
      text.append(String.join(" ", numbers)).append('\n');
    }
    return text.toString();
  }

  /** Below a root node, which is given as JSON members. */
  Gltf gltf(String root) {
    Gltf gltf = new Gltf();
    double[] times = {0, 0.25, 0.5, 0.75, 1};
    for (int index = 0; index < joints.size(); index++) {
      Joint joint = joints.get(index);
      gltf.node(
          "\"name\":\"%s\",\"translation\":[%s]%s"
              .formatted(
                  joint.name,
                  words(joint.offset).replace(' ', ','),
                  children(index).isEmpty() ? "" : ",\"children\":" + children(index)));
      double[] turns =
          IntStream.range(0, 5)
              .mapToObj(joint::in)
              .flatMapToDouble(q -> DoubleStream.of(q.x(), q.y(), q.z(), q.w()))
              .toArray();
      gltf.channel(index, "rotation", "LINEAR", times, turns);
    }
    double[] places =
        path.stream().flatMapToDouble(p -> DoubleStream.of(p.x(), p.y(), p.z())).toArray();
    return gltf.channel(0, "translation", "LINEAR", times, places).node(root + ",\"children\":[0]");
  }

  private void describe(int index, boolean positions, StringBuilder text, List<Joint> order) {
    Joint joint = joints.get(index);
    order.add(joint);
    text.append(index == 0 ? "ROOT " : "JOINT ").append(joint.name).append("\n{\n");
    text.append("OFFSET ").append(words(joint.offset)).append("\nCHANNELS ");
    text.append(index == 0 || positions ? "6 Xposition Yposition Zposition" : "3");
    text.append(" Zrotation Yrotation Xrotation\n");
    children(index).forEach(child -> describe(child, positions, text, order));
    text.append(children(index).isEmpty() ? "End Site\n{\nOFFSET 0 0 0\n}\n}\n" : "}\n");
  }

  private List<Integer> children(int parent) {
    return IntStream.range(0, joints.size())
        .filter(index -> joints.get(index).parent == parent)
        .boxed()
        .toList();
  }

  private List<Joint> map(UnaryOperator<Joint> change) {
    return joints.stream().map(change).toList();
  }

  private static Vector3 eulerZyx(Rotation turn) {
    Vector3 x = turn.apply(Vector3.X);
    double aboutZ = Math.atan2(x.y(), x.x());
    double aboutY = Math.atan2(-x.z(), Math.hypot(x.x(), x.y()));
    Rotation rest =
        Rotation.about(Vector3.Z, aboutZ)
            .times(Rotation.about(Vector3.Y, aboutY))
            .inverse()
            .times(turn);
    return new Vector3(aboutZ, aboutY, 2 * Math.atan2(rest.x(), rest.w())).times(180 / Math.PI);
  }

  private static String words(Vector3 vector) {
    return vector.x() + " " + vector.y() + " " + vector.z();
  }
}
