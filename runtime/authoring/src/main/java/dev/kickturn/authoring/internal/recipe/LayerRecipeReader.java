package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.Blender;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.yaml.FaultList;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.layers.Layer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a layer's recipe. It is baked as a clip over the bind pose, and some joints are taken from
 * that.
 */
record LayerRecipeReader(RecipeBaker baker, Path file) {
  private static final int MOST_MARKERS = 256;
  private static final int MARKER_NAME_BYTES = 48;

  private static final List<String> KEYS =
      RecipeReader.with(Finish.KEYS, "mask", "additive", "markers");
  private static final List<String> ONLY_OF_A_CLIP = List.of("rig", "pose", "layers", "holds");

  RecipeBaker.Source read(YamlMap recipe) {
    Settings settings = new Settings(recipe, new FaultList());
    refuseWhatCannotApply(settings);
    Finish finish = Finish.read(settings);
    Excerpt source = new SourceReader(baker, file, finish.rate(), null).read(settings);
    Offsets keys = KeysReader.read(settings, settings, finish.rate());
    LayerContent from = source == null ? null : source.source().layer();
    boolean additive =
        settings.flag("additive").orElse(source == null || (from != null && from.additive()));
    settings.read("mask", Targets::below);
    finish.seconds().ifPresent(end -> settings.faults().passes(() -> markers(recipe, source, end)));
    settings.faults().throwIfAny();
    if (source == null && keys.isEmpty()) {
      throw recipe.fault("a layer needs a \"source\" or \"keys\"");
    }
    ClipComposer composer =
        new ClipComposer(StartingPose.GOOFY, null, source, List.of(), keys, List.of());
    FasContent clip = finish.inItsDirection(finish.bake(composer, baker));
    double seconds = finish.lengthOf(composer);
    List<Layer.Marker> markers =
        markers(recipe, source, seconds).stream()
            .map(it -> finish.reverse() ? new Layer.Marker(it.name(), seconds - it.time()) : it)
            .sorted(Comparator.comparingDouble(Layer.Marker::time))
            .toList();
    Pose zero = Riding.pose();
    if (source != null && (from == null || !from.additive())) {
      source.clip().body().sample(source.from(), zero, new Blender(SkaterRig.JOINTS));
    }
    List<Integer> joints = joints(recipe, source, keys).stream().boxed().toList();
    LayerContent layer =
        new LayerContent(
            additive,
            joints,
            rotations(clip.body(), joints, additive ? zero : new Pose(SkaterRig.JOINTS)),
            clip.takeoff(),
            clip.landing(),
            markers);
    LayerContent finished = finish.mirror() ? layer.mirrored() : layer;
    return new RecipeBaker.Source(Riding.under(finished), finished);
  }

  private static void refuseWhatCannotApply(Settings recipe) {
    FaultList faults = recipe.faults();
    recipe.refuse(ONLY_OF_A_CLIP, " is for a clip; a layer plays over the game's own skater");
    faults.allowOnly(
        recipe.map(),
        Stream.concat(KEYS.stream(), ONLY_OF_A_CLIP.stream().filter(recipe::has)).toList());
    recipe
        .read("keys", YamlValue::asMap)
        .ifPresent(
            joints ->
                joints.keys().forEach(name -> faults.passes(() -> refuseMoves(joints, name))));
  }

  private static void refuseMoves(YamlMap joints, String name) {
    int joint = Targets.named(name, joints.keyOf(name));
    if (joint == Targets.BOARD) {
      throw joints
          .keyOf(name)
          .fault("a layer leaves the board to the game; to move it, make a clip");
    }
    for (YamlValue key :
        joint == SkaterRig.HIPS ? joints.required(name).asList() : List.<YamlValue>of()) {
      for (Channel channel : Channel.values()) {
        if (!channel.turns() && key.asMap().has(channel.key())) {
          throw key.asMap()
              .keyOf(channel.key())
              .fault("a layer only turns joints; to move the hips, make a clip");
        }
      }
    }
  }

  /** With no mask, a source gives its upper body, and a joint that is keyed is meant. */
  private JointSet joints(YamlMap recipe, @Nullable Excerpt source, Offsets keys) {
    LayerContent from = source == null ? null : source.source().layer();
    JointSet ofSource =
        from != null
            ? from.jointSet()
            : LayerContent.MAIN_JOINTS.and(
                JointSet.range(0, source == null ? 0 : source.clip().body().joints()));
    Optional<YamlValue> named = recipe.optional("mask");
    JointSet mask =
        named
            .map(Targets::below)
            .orElse((from != null ? ofSource : LayerContent.UPPER_BODY).or(keys.joints()));
    JointSet joints = ofSource.or(keys.joints()).and(mask);
    if (joints.isEmpty()) {
      throw named.isPresent()
          ? named.get().fault("the layer has none of the joints that this mask names")
          : recipe
              .required("source")
              .fault("this has no joint from Spine up; to take its hips, add `mask: Hips`");
    }
    keys.joints().without(mask).stream()
        .mapToObj(
            joint ->
                recipe
                    .required("mask")
                    .fault(
                        "this mask leaves out "
                            + SkaterRig.name(joint)
                            + ", so its keys do nothing"))
        .forEach(fault -> baker.warn(fault.lines().get(0)));
    return joints;
  }

  private static Motion rotations(Motion body, List<Integer> joints, Pose zero) {
    Motion.Builder motion = Motion.builder();
    Pose whole = new Pose(SkaterRig.JOINTS);
    Pose own = new Pose(joints.size());
    for (int frame = 0; frame < body.frames(); frame++) {
      body.frame(frame, whole);
      for (int index = 0; index < joints.size(); index++) {
        int joint = joints.get(index);
        Rotation turn = zero.get(joint).rotation().inverse().times(whole.get(joint).rotation());
        own.set(index, Transform.of(turn.normalised(), Vector3.ZERO));
      }
      motion.add(body.time(frame), own);
    }
    return motion.build();
  }

  private static List<Layer.Marker> markers(
      YamlMap recipe, @Nullable Excerpt source, double seconds) {
    List<Layer.Marker> markers = new ArrayList<>();
    LayerContent from = source == null ? null : source.source().layer();
    if (recipe.optional("markers").isPresent()) {
      YamlMap named = recipe.required("markers").asMap();
      for (String name : named.keys()) {
        YamlValue times = named.required(name);
        for (YamlValue time : times.asOneOrMore()) {
          markers.add(new Layer.Marker(name, Settings.time(time, 0, seconds)));
        }
        if (markers.size() > MOST_MARKERS || Text.bytes(name) > MARKER_NAME_BYTES) {
          throw named
              .keyOf(name)
              .fault(
                  "a layer has at most "
                      + MOST_MARKERS
                      + " markers, with names of at most "
                      + MARKER_NAME_BYTES
                      + " bytes");
        }
      }
    } else if (source != null && from != null) {
      from.markers()
          .forEach(
              it ->
                  markers.add(
                      new Layer.Marker(it.name(), source.mark((float) it.time(), seconds))));
      markers.removeIf(it -> it.time() < 0);
    }

    return markers;
  }
}
