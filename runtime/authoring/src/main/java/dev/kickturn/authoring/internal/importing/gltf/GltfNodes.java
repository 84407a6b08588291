package dev.kickturn.authoring.internal.importing.gltf;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.ElementType;
import dev.kickturn.authoring.internal.importing.take.Directions;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A glTF file's nodes as joints, parents first. Those of the scene that it shows come first. */
final class GltfNodes {
  private static final int MATRIX = 16;

  private final GltfFile file;
  private final Notes notes;
  private final List<Node> nodes;
  private final List<Skeleton.Joint> joints = new ArrayList<>();
  private final List<Transform> asGiven = new ArrayList<>();
  private final Map<Integer, Integer> jointsOfNodes = new HashMap<>();

  GltfNodes(GltfFile file) {
    this.file = file;
    notes = file.notes();
    nodes = file.all("nodes", file.json().getNodes());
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
    Stream.concat(shownRoots().stream(), IntStream.range(0, nodes.size()).boxed())
        .distinct()
        .filter(node -> !children.contains(node))
        .forEach(node -> add(node, Skeleton.NO_PARENT, 1));
    if (joints.size() < nodes.size()) {
      throw notes.fault("some of its nodes are their own ancestors");
    }
  }

  int jointOf(@Nullable Integer node) {
    file.item("node", nodes, node);
    return requireNonNull(jointsOfNodes.get(node));
  }

  /** As the nodes stand where no animation moves them. */
  Skeleton asWritten() {
    return new Skeleton(joints);
  }

  /**
   * With the joints of one skin turned as they were when it was bound, which is the true rest pose.
   * It is the largest skin that the animation moves.
   */
  Optional<Skeleton> asBound(Set<Integer> moved, GltfAccessors accessors) {
    Comparator<Skin> byUse =
        Comparator.comparing(skin -> jointsOf(skin).stream().anyMatch(moved::contains));
    return file.all("skins", file.json().getSkins()).stream()
        .filter(skin -> skin.getInverseBindMatrices() != null)
        .max(byUse.thenComparing(skin -> jointsOf(skin).size()))
        .map(
            skin ->
                turned(
                    jointsOf(skin),
                    accessors.read(skin.getInverseBindMatrices(), ElementType.MAT4)));
  }

  /**
   * The same transform with one sign in all of its scale, which is how transforms are joined. Two
   * axes that are reversed together are a half turn about the third.
   */
  static Transform evenlySigned(Transform given) {
    Vector3 scale = given.scale();
    boolean x = scale.x() < 0;
    boolean y = scale.y() < 0;
    boolean z = scale.z() < 0;
    if (x == y && y == z) {
      return given;
    }
    Vector3 odd = y == z ? Vector3.X : x == z ? Vector3.Y : Vector3.Z;
    Vector3 size = new Vector3(Math.abs(scale.x()), Math.abs(scale.y()), Math.abs(scale.z()));
    return new Transform(
        size.times(scale.dot(odd) < 0 ? -1 : 1),
        given.rotation().times(Rotation.about(odd, Math.PI)),
        given.position());
  }

  private List<Integer> shownRoots() {
    List<Scene> scenes = file.all("scenes", file.json().getScenes());
    int shown = requireNonNullElse(file.json().getScene(), 0);
    return shown < scenes.size() ? file.all("nodes", scenes.get(shown).getNodes()) : List.of();
  }

  private List<Integer> jointsOf(Skin skin) {
    return file.all("joints", skin.getJoints()).stream().map(this::jointOf).toList();
  }

  private Skeleton turned(List<Integer> skinned, float[] inverses) {
    if (inverses.length < MATRIX * skinned.size()) {
      throw notes.fault("a skin has fewer inverse bind matrices than joints");
    }
    Map<Integer, Rotation> bound = new HashMap<>();
    for (int at = 0; at < skinned.size(); at++) {
      int start = MATRIX * at;
      bound.put(skinned.get(at), ofMatrix(cell -> inverses[start + cell]).rotation().inverse());
    }
    List<Rotation> world = new ArrayList<>();
    List<Skeleton.Joint> turned = new ArrayList<>();
    for (Skeleton.Joint joint : joints) {
      Rotation above =
          joint.parent() == Skeleton.NO_PARENT ? Rotation.IDENTITY : world.get(joint.parent());
      Transform own = joint.rest();
      Rotation wanted = bound.getOrDefault(world.size(), above.times(own.rotation()));
      world.add(wanted);
      turned.add(
          new Skeleton.Joint(
              joint.name(),
              joint.parent(),
              new Transform(
                  own.scale(), above.inverse().times(wanted).normalised(), own.position())));
    }
    return new Skeleton(turned);
  }

  private void add(int index, int parent, int depth) {
    if (depth > Take.DEEPEST) {
      throw notes.fault("its nodes are nested more than " + Take.DEEPEST + " deep");
    }
    Node node = file.item("node", nodes, index);
    int joint = joints.size();
    jointsOfNodes.put(index, joint);
    joints.add(
        new Skeleton.Joint(
            requireNonNullElse(node.getName(), "node " + index),
            parent,
            evenlySigned(written(node))));
    asGiven.add(written(node));
    file.all("children", node.getChildren()).forEach(child -> add(child, joint, depth + 1));
  }

  /** A joint's transform with the signs that the file gives it, which its curves go by. */
  Transform asGiven(int joint) {
    return asGiven.get(joint);
  }

  private static Transform written(Node node) {
    var matrix = node.getMatrix();
    if (matrix != null) {
      return ofMatrix(cell -> matrix[cell]);
    }
    var scale = requireNonNullElse(node.getScale(), node.defaultScale());
    var turn = requireNonNullElse(node.getRotation(), node.defaultRotation());
    var place = requireNonNullElse(node.getTranslation(), node.defaultTranslation());
    return new Transform(
        new Vector3(scale[0], scale[1], scale[2]),
        new Rotation(turn[0], turn[1], turn[2], turn[3]).normalised(),
        new Vector3(place[0], place[1], place[2]));
  }

  /** The cells go column by column. A reflection gets a scale below 0. */
  private static Transform ofMatrix(IntToDoubleFunction cell) {
    List<Vector3> columns =
        IntStream.of(0, 4, 8, 12)
            .mapToObj(
                at ->
                    new Vector3(
                        cell.applyAsDouble(at),
                        cell.applyAsDouble(at + 1),
                        cell.applyAsDouble(at + 2)))
            .toList();
    double sign = columns.get(0).cross(columns.get(1)).dot(columns.get(2)) < 0 ? -1 : 1;
    List<Vector3> axes = columns.stream().map(it -> Directions.unit(it).times(sign)).toList();
    return new Transform(
        new Vector3(columns.get(0).length(), columns.get(1).length(), columns.get(2).length())
            .times(sign),
        Rotation.ofAxes(axes.get(0), axes.get(1), axes.get(2)),
        columns.get(3));
  }
}
