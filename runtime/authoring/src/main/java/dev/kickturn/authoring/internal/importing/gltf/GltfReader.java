package dev.kickturn.authoring.internal.importing.gltf;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.ElementType;
import dev.kickturn.authoring.internal.importing.take.AnimationChoice;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the nodes of a glTF file as a skeleton, and one of its animations. */
public final class GltfReader {
  private static final Map<String, ElementType> PROPERTIES =
      Map.of(
          "translation", ElementType.VEC3, "rotation", ElementType.VEC4, "scale", ElementType.VEC3);

  private record Target(int joint, String property) {}

  private final GltfFile file;
  private final Notes notes;
  private final List<Node> nodes;
  private final List<Skeleton.Joint> joints = new ArrayList<>();

  /** A skeleton lists parents first, and a file need not. */
  private final Map<Integer, Integer> jointsOfNodes = new HashMap<>();

  private GltfReader(GltfFile file) {
    this.file = file;
    notes = file.notes();
    nodes = file.all("nodes", file.json().getNodes());
  }

  public static Take read(Path path, @Nullable String animation, Notes notes) {
    GltfFile file = GltfFile.read(path, notes);
    GltfAccessors accessors = new GltfAccessors(file);
    List<Animation> animations = file.all("animations", file.json().getAnimations());
    AnimationChoice choice = AnimationChoice.among(names(file), animation, notes);
    notes.report("source", "glTF, animation " + Text.quote(choice.name()));

    GltfReader reader = new GltfReader(file);
    Skeleton skeleton = reader.skeleton();
    Map<Target, GltfCurve> curves = reader.curves(animations.get(choice.index()), accessors);
    double duration =
        curves.values().stream()
            .mapToDouble(GltfCurve::duration)
            .max()
            .orElseThrow(
                () -> notes.fault("the animation " + Text.quote(choice.name()) + " moves no node"));
    return new Take(
        skeleton,
        duration,
        Double.POSITIVE_INFINITY,
        true,
        (joint, seconds) -> at(skeleton, curves, joint, seconds));
  }

  public static List<String> animations(Path path, Notes notes) {
    return names(GltfFile.read(path, notes));
  }

  private static List<String> names(GltfFile file) {
    return file.all("animations", file.json().getAnimations()).stream()
        .map(it -> Objects.requireNonNullElse(it.getName(), ""))
        .toList();
  }

  private static Transform at(
      Skeleton skeleton, Map<Target, GltfCurve> curves, int joint, double seconds) {
    Transform rest = skeleton.joint(joint).rest();
    GltfCurve scale = curves.get(new Target(joint, "scale"));
    GltfCurve rotation = curves.get(new Target(joint, "rotation"));
    GltfCurve position = curves.get(new Target(joint, "translation"));
    return new Transform(
        scale == null ? rest.scale() : scale.vector(seconds),
        rotation == null ? rest.rotation() : rotation.rotation(seconds),
        position == null ? rest.position() : position.vector(seconds));
  }

  private Map<Target, GltfCurve> curves(Animation animation, GltfAccessors accessors) {
    Map<Target, GltfCurve> curves = new HashMap<>();
    for (AnimationChannel channel : file.all("channels", animation.getChannels())) {
      AnimationChannelTarget target = channel.getTarget();
      ElementType type = target == null ? null : PROPERTIES.get(String.valueOf(target.getPath()));
      // The others move morph targets, or what an extension defines.
      if (target != null && type != null && target.getNode() != null) {
        file.item("node", nodes, target.getNode());
        int joint = Objects.requireNonNull(jointsOfNodes.get(target.getNode()));
        var sampler = file.item("sampler", animation.getSamplers(), channel.getSampler());
        curves.computeIfAbsent(
            new Target(joint, target.getPath()),
            any -> new GltfCurve(sampler, type, accessors, notes));
      }
    }
    return curves;
  }

  private Skeleton skeleton() {
    if (nodes.size() > Take.MOST_JOINTS) {
      throw notes.fault("it has " + nodes.size() + " nodes, over the limit of " + Take.MOST_JOINTS);
    }
    Set<Integer> children = new HashSet<>();
    for (Node node : nodes) {
      for (Integer child : file.all("children", node.getChildren())) {
        if (!children.add(child)) {
          throw notes.fault("node " + child + " is a child twice");
        }
      }
    }
    for (int node = 0; node < nodes.size(); node++) {
      if (!children.contains(node)) {
        add(node, Skeleton.NO_PARENT, 1);
      }
    }
    if (joints.size() < nodes.size()) {
      throw notes.fault("some of its nodes are their own ancestors");
    }
    return new Skeleton(joints);
  }

  private void add(int index, int parent, int depth) {
    if (depth > Take.DEEPEST) {
      throw notes.fault("its nodes are nested more than " + Take.DEEPEST + " deep");
    }
    Node node = file.item("node", nodes, index);
    int joint = joints.size();
    jointsOfNodes.put(index, joint);
    String name = Objects.requireNonNullElse(node.getName(), "node " + index);
    joints.add(new Skeleton.Joint(name, parent, rest(node)));
    file.all("children", node.getChildren()).forEach(child -> add(child, joint, depth + 1));
  }

  private static Transform rest(Node node) {
    var matrix = node.getMatrix();
    if (matrix != null) {
      Vector3 x = new Vector3(matrix[0], matrix[1], matrix[2]);
      Vector3 y = new Vector3(matrix[4], matrix[5], matrix[6]);
      Vector3 z = new Vector3(matrix[8], matrix[9], matrix[10]);
      return new Transform(
          new Vector3(x.length(), y.length(), z.length()),
          Rotation.ofAxes(Directions.unit(x), Directions.unit(y), Directions.unit(z)),
          new Vector3(matrix[12], matrix[13], matrix[14]));
    }
    var scale = Objects.requireNonNullElse(node.getScale(), node.defaultScale());
    var turn = Objects.requireNonNullElse(node.getRotation(), node.defaultRotation());
    var place = Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation());
    return new Transform(
        new Vector3(scale[0], scale[1], scale[2]),
        new Rotation(turn[0], turn[1], turn[2], turn[3]).normalised(),
        new Vector3(place[0], place[1], place[2]));
  }
}
