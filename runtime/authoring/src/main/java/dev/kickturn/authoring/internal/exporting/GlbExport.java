package dev.kickturn.authoring.internal.exporting;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Scene;
import de.javagl.jgltf.impl.v2.Skin;
import de.javagl.jgltf.model.ElementType;
import dev.kickturn.authoring.internal.importing.take.ExportedNames;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.LayerContent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a clip as a GLB file, from which the importer gets the same clip back. */
public final class GlbExport {
  private static final Skeleton SKATER = SkaterRig.skeleton();

  /** From the joint that places him down to where the wheels touch. */
  private static final double ABOVE_GROUND = 1.051;

  private final GlbFile file = new GlbFile();
  private final Animation animation = new Animation();
  private final FasContent clip;

  /** The frames that are written; glTF takes only one for each time. */
  private final int[] frames;

  /** The node of each joint that is written, and last of the board. */
  private final Map<Integer, Node> nodes = new LinkedHashMap<>();

  private final int times;

  private GlbExport(FasContent clip) {
    this.clip = clip;
    Motion body = clip.body();
    frames =
        IntStream.range(0, body.frames())
            .filter(it -> it + 1 == body.frames() || body.time(it) < body.time(it + 1))
            .toArray();
    times = file.add(ElementType.SCALAR, Arrays.stream(frames).mapToDouble(body::time), true);
  }

  /** The name is that of its animation. */
  public static byte[] write(String name, FasContent clip) {
    GlbExport export = new GlbExport(clip);
    export.addJoints();
    Node root = export.node("Skater", null);
    Vector3 start = export.track(SkaterRig.PLACEMENT).get(0).position();
    root.setTranslation(floats(numbers(new Vector3(0, ABOVE_GROUND, 0).minus(start))));
    root.addChildren(0);
    Scene scene = new Scene();
    Stream.of(root, export.body(), export.facts())
        .forEach(node -> scene.addNodes(export.numberOf(node)));
    export.animation.setName(name);
    export.file.json.addAnimations(export.animation);
    export.file.json.addScenes(scene);
    export.file.json.setScene(0);
    return export.file.bytes();
  }

  /** A joint that has no shape would only be in an animator's way, unless another hangs on it. */
  private void addJoints() {
    Map<Integer, List<Transform>> tracks = new TreeMap<>();
    for (int joint = SkaterRig.JOINTS - 1; joint >= 0; joint--) {
      int self = joint;
      List<Transform> track = track(joint);
      if (track.stream().anyMatch(it -> !it.equals(Transform.IDENTITY))
          || LayerContent.MAIN_JOINTS.contains(joint)
          || tracks.keySet().stream().anyMatch(it -> SKATER.joint(it).parent() == self)) {
        tracks.put(joint, track);
      }
    }
    tracks.forEach(
        (joint, track) ->
            addJoint(joint, SkaterRig.name(joint), SKATER.joint(joint).parent(), track));
    Motion board = clip.board();
    addJoint(
        Mannequin.BOARD,
        ExportedNames.BOARD,
        SkaterRig.PLACEMENT,
        board == null ? List.of(SkaterRig.RIDDEN_BOARD) : track(board, 0));
  }

  private void addJoint(int joint, String name, int parent, List<Transform> track) {
    Node node = node(name, nodes.get(parent));
    nodes.put(joint, node);
    Transform first = track.get(0);
    node.setTranslation(floats(numbers(first.position())));
    node.setRotation(floats(numbers(first.rotation().normalised())));
    node.setScale(floats(numbers(first.scale())));
    addChannel(
        node,
        "translation",
        ElementType.VEC3,
        track.stream().map(Transform::position).toList(),
        GlbExport::numbers,
        false);
    addChannel(
        node,
        "scale",
        ElementType.VEC3,
        track.stream().map(Transform::scale).toList(),
        GlbExport::numbers,
        false);
    // One channel in any case gives the frames' times.
    addChannel(
        node,
        "rotation",
        ElementType.VEC4,
        track.stream().map(it -> it.rotation().normalised()).toList(),
        GlbExport::numbers,
        joint == SkaterRig.HIPS);
  }

  private <T> void addChannel(
      Node node,
      String path,
      ElementType type,
      List<T> keys,
      Function<T, DoubleStream> numbers,
      boolean always) {
    if (always || keys.stream().distinct().count() > 1) {
      AnimationSampler sampler = new AnimationSampler();
      sampler.setInput(times);
      sampler.setOutput(
          file.add(
              type,
              IntStream.range(0, frames.length)
                  .mapToObj(at -> keys.get(Math.min(at, keys.size() - 1)))
                  .flatMapToDouble(numbers),
              false));
      animation.addSamplers(sampler);
      AnimationChannelTarget target = new AnimationChannelTarget();
      target.setNode(numberOf(node));
      target.setPath(path);
      AnimationChannel channel = new AnimationChannel();
      channel.setSampler(animation.getSamplers().size() - 1);
      channel.setTarget(target);
      animation.addChannels(channel);
    }
  }

  private Node body() {
    Mannequin mannequin = new Mannequin();
    List<Integer> joints = List.copyOf(nodes.keySet());
    MeshPrimitive boxes = new MeshPrimitive();
    boxes.addAttributes(
        "POSITION",
        file.add(
            ElementType.VEC3,
            mannequin.corners.stream().flatMapToDouble(GlbExport::numbers),
            true));
    boxes.addAttributes(
        "JOINTS_0", file.addJoints(mannequin.joints.stream().map(joints::indexOf).toList()));
    boxes.addAttributes(
        "WEIGHTS_0",
        file.add(
            ElementType.VEC4,
            mannequin.joints.stream().flatMapToDouble(any -> DoubleStream.of(1, 0, 0, 0)),
            false));
    Mesh mesh = new Mesh();
    mesh.addPrimitives(boxes);
    file.json.addMeshes(mesh);
    Skin skin = new Skin();
    nodes.values().forEach(node -> skin.addJoints(numberOf(node)));
    Pose bind = SKATER.restPose();
    skin.setInverseBindMatrices(
        file.add(
            ElementType.MAT4,
            joints.stream()
                .map(it -> it == Mannequin.BOARD ? Mannequin.BOUND_BOARD : SKATER.world(bind, it))
                .flatMapToDouble(GlbExport::inverseMatrix),
            false));
    file.json.addSkins(skin);
    Node body = node("Body", null);
    body.setMesh(0);
    body.setSkin(0);
    return body;
  }

  private Node facts() {
    Node facts = node(ExportedNames.CLIP, null);
    node(ExportedNames.JOINTS + clip.body().joints(), facts);
    if (clip.takeoff() >= 0) {
      node(ExportedNames.TAKEOFF, facts).setTranslation(new float[] {clip.takeoff(), 0, 0});
    }
    if (clip.landing() >= 0) {
      node(ExportedNames.LANDING, facts).setTranslation(new float[] {clip.landing(), 0, 0});
    }
    if (clip.board() == null) {
      node(ExportedNames.NO_BOARD, facts);
    }
    clip.rotationOnly().stream().forEach(joint -> node(ExportedNames.ROTATION_ONLY + joint, facts));
    return facts;
  }

  /** A joint that the clip lacks is at rest. */
  private List<Transform> track(int joint) {
    if (joint < clip.body().joints()) {
      return track(clip.body(), joint);
    }
    return List.of(joint == SkaterRig.HIPS ? SkaterRig.LIVE_HIPS : SKATER.joint(joint).rest());
  }

  private List<Transform> track(Motion motion, int joint) {
    return Arrays.stream(frames)
        .mapToObj(frame -> motion.sample(motion.time(frame), joint))
        .toList();
  }

  private Node node(String name, @Nullable Node parent) {
    Node node = new Node();
    node.setName(name);
    file.json.addNodes(node);
    if (parent != null) {
      parent.addChildren(numberOf(node));
    }
    return node;
  }

  private int numberOf(Node node) {
    return file.json.getNodes().indexOf(node);
  }

  private static DoubleStream inverseMatrix(Transform bound) {
    Transform back = Transform.IDENTITY.relativeTo(bound);
    DoubleStream axes =
        Stream.of(Vector3.X, Vector3.Y, Vector3.Z)
            .flatMapToDouble(
                axis ->
                    DoubleStream.concat(numbers(back.rotation().apply(axis)), DoubleStream.of(0)));
    return DoubleStream.concat(
        axes, DoubleStream.concat(numbers(back.position()), DoubleStream.of(1)));
  }

  private static DoubleStream numbers(Vector3 vector) {
    return DoubleStream.of(vector.x(), vector.y(), vector.z());
  }

  private static DoubleStream numbers(Rotation turn) {
    return DoubleStream.of(turn.x(), turn.y(), turn.z(), turn.w());
  }

  private static float[] floats(DoubleStream numbers) {
    double[] exact = numbers.toArray();
    float[] floats = new float[exact.length];
    IntStream.range(0, exact.length).forEach(at -> floats[at] = (float) exact[at]);
    return floats;
  }
}
