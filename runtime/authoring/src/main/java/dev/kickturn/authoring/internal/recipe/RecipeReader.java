package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.JointMap;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Priority;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one recipe, and has it baked. */
final class RecipeReader {
  static final double LONGEST = 600;

  private static final double DEFAULT_RATE = 60;
  private static final int MOST_LAYERS = 64;
  private static final List<String> OF_AN_IMPORT = List.of("animation", "joints", "findMarks");
  private static final List<String> OF_A_SOURCE =
      Stream.concat(Stream.of("trim", "speed"), OF_AN_IMPORT.stream()).toList();
  private static final List<String> OF_A_RECIPE =
      with("rig", "pose", "seconds", "rate", "takeoff", "landing", "layers");
  private static final List<String> OF_A_LAYER =
      with("at", "until", "loop", "fade", "priority", "weight", "mask");

  private final Kitchen kitchen;
  private final Path file;
  private double rate = DEFAULT_RATE;
  private @Nullable FasContent rig;

  RecipeReader(Kitchen kitchen, Path file) {
    this.kitchen = kitchen;
    this.file = file;
  }

  FasContent read(YamlMap recipe) {
    recipe.allowOnly(OF_A_RECIPE);
    rate = number(recipe, "rate", 1, 240, DEFAULT_RATE);
    rig = recipe.optional("rig").map(this::rig).orElse(null);
    Start start = recipe.optional("pose").map(it -> it.asChoice(Start.class)).orElse(Start.GOOFY);
    if (recipe.list("layers").size() > MOST_LAYERS) {
      throw recipe.required("layers").fault("a recipe has at most " + MOST_LAYERS + " layers");
    }
    Excerpt source = excerpt(recipe);
    if (rig == null && source != null && isRecording(source.clip())) {
      rig = source.clip(); // Or a layer's made-up fingers would replace the recording's.
    }
    Offsets keys = KeysReader.read(recipe, rate);
    List<Layer> layers =
        recipe.list("layers").stream().map(it -> layer(it.asMap(), start)).toList();
    if (source == null && keys.isEmpty() && layers.isEmpty()) {
      throw recipe.fault("a recipe needs a \"source\", \"keys\" or \"layers\"");
    }
    Oven oven = new Oven(start, rig, source, layers, keys);
    double seconds = number(recipe, "seconds", 0, LONGEST, oven.naturalSeconds());
    FasContent clip = oven.bake(seconds, rate, recipe::fault);
    double takeoff = mark(recipe, "takeoff", 0, seconds, clip.takeoff());
    double landing = mark(recipe, "landing", Math.max(0, takeoff), seconds, clip.landing());
    if (landing >= 0 && landing < takeoff) {
      throw recipe
          .required("takeoff")
          .fault("this is after the source's landing, at " + Text.seconds(landing));
    }
    return clip.withMarks(takeoff, landing);
  }

  private Layer layer(YamlMap layer, Start start) {
    layer.allowOnly(OF_A_LAYER);
    Excerpt source = excerpt(layer);
    Offsets keys = KeysReader.read(layer, rate);
    if (source == null && keys.isEmpty()) {
      throw layer.fault("a layer needs a \"source\" or \"keys\"");
    }
    Oven oven = new Oven(start, rig, source, List.of(), keys);
    FasContent clip = oven.bake(oven.naturalSeconds(), rate, layer::fault);
    double at = number(layer, "at", 0, LONGEST, 0);
    boolean loop = layer.optional("loop").map(YamlValue::asBoolean).orElse(false);
    // A single pose has no end of its own either.
    double end = loop || clip.duration() == 0 ? Layer.TO_THE_END : at + oven.naturalSeconds();
    JointSet has =
        source == null
            ? keys.joints()
            : JointSet.range(0, source.clip().body().joints())
                .or(Targets.BOARD_ONLY)
                .or(keys.joints());
    return new Layer(
        clip,
        layer.optional("mask").map(it -> mask(it, clip)).orElse(has),
        layer.optional("priority").map(it -> it.asChoice(Priority.class)).orElse(Priority.ACTION),
        number(layer, "weight", 0, 100, 1),
        at,
        number(layer, "until", at, LONGEST, end),
        number(layer, "fade", 0, LONGEST, 0),
        loop);
  }

  private @Nullable Excerpt excerpt(YamlMap map) {
    if (map.optional("source").isEmpty()) {
      for (String key : OF_A_SOURCE) {
        if (map.has(key)) {
          throw map.required(key).fault(Text.quote(key) + " needs a \"source\" beside it");
        }
      }
      return null;
    }
    FasContent clip = kitchen.source(file, map.required("source"), importOptions(map));
    double speed = number(map, "speed", 0.01, 100, 1);
    Optional<YamlValue> trim = map.optional("trim");
    if (trim.isEmpty()) {
      return new Excerpt(clip, 0, clip.duration(), speed);
    }
    List<YamlValue> ends = trim.get().asList();
    if (ends.size() != 2) {
      throw trim.get().fault("\"trim\" must be two times in the source, like [0.5, 2]");
    }
    double from = time(ends.get(0), 0, clip.duration());
    return new Excerpt(clip, from, time(ends.get(1), from, clip.duration()), speed);
  }

  private ImportOptions importOptions(YamlMap map) {
    String source = map.required("source").asText().strip();
    for (String key : OF_AN_IMPORT) {
      if (PackagePaths.isRecipe(source) && map.has(key)) {
        throw map.required(key)
            .fault(Text.quote(key) + " is for a motion file, and this source is a recipe");
      }
    }
    boolean isClip =
        PackagePaths.hasExtension(source, "fas") || PackagePaths.hasExtension(source, "clip");
    ImportOptions options =
        rig == null || isClip ? ImportOptions.DEFAULT : ImportOptions.DEFAULT.withRig(rig);
    if (map.optional("animation").isPresent()) {
      options = options.withAnimation(map.required("animation").asText());
    }
    if (map.optional("joints").isPresent()) {
      options = options.withJointMap(jointMap(map.required("joints")));
    }
    return options.withFindMarks(map.optional("findMarks").map(YamlValue::asBoolean).orElse(false));
  }

  private JointMap jointMap(YamlValue value) {
    if (!value.isScalar()) {
      return JointMap.of(value.asMap());
    }
    Path path = kitchen.resolve(file, value);
    return Kitchen.atLine(value, () -> JointMap.read(path));
  }

  private FasContent rig(YamlValue value) {
    FasContent recording = kitchen.source(file, value, ImportOptions.DEFAULT);
    if (recording.body().joints() != SkaterRig.JOINTS) {
      throw value.fault(
          "a rig is a recording of all "
              + SkaterRig.JOINTS
              + " joints, but this has "
              + recording.body().joints());
    }
    return recording;
  }

  private static boolean isRecording(FasContent clip) {
    return clip.body().joints() == SkaterRig.JOINTS && !SkaterRig.isMadeUp(clip);
  }

  private static JointSet mask(YamlValue names, FasContent clip) {
    JointSet mask = Targets.below(names);
    boolean writesBoard = mask.contains(Targets.BOARD) && clip.board() != null;
    if (!writesBoard && mask.and(JointSet.range(0, clip.body().joints())).isEmpty()) {
      throw names.fault("the layer has none of the joints that this mask names");
    }
    return mask;
  }

  private static double mark(
      YamlMap recipe, String key, double earliest, double end, double ofSource) {
    return recipe
        .optional(key)
        .map(
            it ->
                it.isScalar() && it.asText().strip().equalsIgnoreCase("none")
                    ? FasContent.NO_MARK
                    : time(it, earliest, end))
        .orElse(ofSource);
  }

  /** An end as it is printed counts as that end, though the float may be a little less. */
  private static double time(YamlValue value, double earliest, double end) {
    return Math.min(
        end, value.asNumber(earliest, Math.max(end, Double.parseDouble(Text.number(end)))));
  }

  private static double number(YamlMap map, String key, double min, double max, double fallback) {
    return map.optional(key).map(it -> it.asNumber(min, max)).orElse(fallback);
  }

  private static List<String> with(String... own) {
    return Stream.of(List.of("source"), OF_A_SOURCE, List.of("keys"), List.of(own))
        .flatMap(List::stream)
        .toList();
  }
}
