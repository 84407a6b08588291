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
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import dev.kickturn.layers.Layer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a layer's recipe. It is baked as a clip over the bind pose, and some joints are taken from
 * that.
 */
record LayerRecipeReader(RecipeBaker baker, Path file) {
  private static final int MOST_MARKERS = 256;
  private static final int MARKER_NAME_BYTES = 48;
  private static final StartingPose START = StartingPose.GOOFY;
  private static final List<String> KEYS =
      RecipeReader.with(
          "seconds", "rate", "takeoff", "landing", "mirror", "mask", "additive", "markers");
  private static final List<String> ONLY_OF_A_CLIP = List.of("rig", "pose", "layers");

  RecipeBaker.Source read(YamlMap recipe) {
    refuseWhatCannotApply(recipe);
    double rate = RecipeReader.number(recipe, "rate", 1, 240, RecipeReader.DEFAULT_RATE);
    Excerpt source = new SourceReader(baker, file, rate, null).read(recipe);
    Offsets keys = KeysReader.read(recipe, rate);
    if (source == null && keys.isEmpty()) {
      throw recipe.fault("a layer needs a \"source\" or \"keys\"");
    }
    ClipComposer composer = new ClipComposer(START, null, source, List.of(), keys);
    double seconds =
        RecipeReader.number(recipe, "seconds", 0, RecipeReader.LONGEST, composer.naturalSeconds());
    FasContent clip =
        RecipeReader.withMarks(composer.bake(seconds, rate, recipe::fault), seconds, recipe);
    composer.spinWarning().ifPresent(warning -> baker.warn(recipe.fault(warning).lines().get(0)));

    LayerContent from = source == null ? null : source.source().layer();
    boolean additive =
        RecipeReader.flag(recipe, "additive", source == null || (from != null && from.additive()));
    Pose zero = rest();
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
            markers(recipe, source, seconds));
    return overRest(RecipeReader.flag(recipe, "mirror", false) ? layer.mirrored() : layer);
  }

  private static void refuseWhatCannotApply(YamlMap recipe) {
    for (String key : ONLY_OF_A_CLIP) {
      if (recipe.has(key)) {
        throw recipe
            .keyOf(key)
            .fault(Text.quote(key) + " is for a clip; a layer plays over the game's own skater");
      }
    }
    recipe.allowOnly(KEYS);
    if (recipe.optional("keys").isEmpty()) {
      return;
    }
    YamlMap joints = recipe.required("keys").asMap();
    for (String name : joints.keys()) {
      if (Targets.named(name, joints.keyOf(name)) == Targets.BOARD) {
        throw joints
            .keyOf(name)
            .fault("a layer leaves the board to the game; to move it, make a clip");
      }
      for (YamlValue key : joints.required(name).asList()) {
        for (Channel channel : Channel.values()) {
          if (!channel.turns() && key.asMap().has(channel.key())) {
            throw key.asMap()
                .keyOf(channel.key())
                .fault("a layer only turns joints; to move the hips, make a clip");
          }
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
        for (YamlValue time : times.isScalar() ? List.of(times) : times.asList()) {
          markers.add(new Layer.Marker(name, RecipeReader.time(time, 0, seconds)));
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
    markers.sort(Comparator.comparingDouble(Layer.Marker::time));
    return markers;
  }

  private static RecipeBaker.Source overRest(LayerContent layer) {
    Motion.Builder body = Motion.builder();
    Pose rest = rest();
    Pose pose = rest();
    for (int frame = 0; frame < layer.motion().frames(); frame++) {
      pose.copyFrom(rest);
      layer.applyTo(pose, layer.motion().time(frame));
      body.add(layer.motion().time(frame), pose);
    }
    return new RecipeBaker.Source(
        FasContent.of(body.build()).withMarks(layer.takeoff(), layer.landing()), layer);
  }

  private static Pose rest() {
    Pose rest = SkaterRig.skeleton().restPose();
    rest.set(SkaterRig.HIPS, START.hips());
    return rest;
  }
}
