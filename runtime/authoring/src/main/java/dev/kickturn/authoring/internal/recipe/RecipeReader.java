package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Priority;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.Mirror;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one recipe, and has it baked. */
final class RecipeReader {
  static final double LONGEST = 600;

  static final double DEFAULT_RATE = 60;
  private static final int MOST_LAYERS = 64;
  private static final List<String> OF_A_RECIPE =
      with("rig", "pose", "seconds", "rate", "takeoff", "landing", "layers", "mirror");
  private static final List<String> OF_A_LAYER =
      with("at", "until", "loop", "fade", "priority", "weight", "mask");

  private final RecipeBaker baker;
  private final Path file;
  private double rate = DEFAULT_RATE;
  private @Nullable FasContent rig;

  RecipeReader(RecipeBaker baker, Path file) {
    this.baker = baker;
    this.file = file;
  }

  FasContent read(YamlMap recipe) {
    recipe.allowOnly(OF_A_RECIPE);
    rate = number(recipe, "rate", 1, 240, DEFAULT_RATE);
    rig = recipe.optional("rig").map(this::rig).orElseGet(baker::projectRig);
    StartingPose start =
        recipe
            .optional("pose")
            .map(it -> it.asChoice(StartingPose.class))
            .orElse(StartingPose.GOOFY);
    if (recipe.list("layers").size() > MOST_LAYERS) {
      throw recipe.required("layers").fault("a recipe has at most " + MOST_LAYERS + " layers");
    }
    Excerpt source = source(recipe);
    if (recipe.optional("rig").isEmpty() && source != null && isRecording(source.clip())) {
      rig = source.clip(); // Or a layer's made-up fingers would replace the recording's.
    }
    Offsets keys = KeysReader.read(recipe, rate);
    List<BakedLayer> layers =
        recipe.list("layers").stream().map(it -> layer(it.asMap(), start)).toList();
    if (source == null && keys.isEmpty() && layers.isEmpty()) {
      throw recipe.fault("a recipe needs a \"source\", \"keys\" or \"layers\"");
    }
    if (source != null && recipe.optional("pose").isPresent() && !needsStart(recipe, source)) {
      throw recipe
          .keyOf("pose")
          .fault(
              "\"pose\" has no effect beside a \"source\", which says how he stands. To turn him,"
                  + " key the hips, like `Hips: [{at: 0, yaw: 90}]`");
    }
    ClipComposer composer = new ClipComposer(start, rig, source, layers, keys);
    double seconds = number(recipe, "seconds", 0, LONGEST, composer.naturalSeconds());
    FasContent clip = withMarks(bake(composer, seconds, recipe), seconds, recipe);
    if (!flag(recipe, "mirror", false)) {
      return clip;
    }
    Mirror.fault(clip.body().joints())
        .ifPresent(
            why -> {
              throw recipe.required("mirror").fault("this clip cannot be mirrored: " + why);
            });
    return Mirror.of(clip);
  }

  static FasContent withMarks(FasContent clip, double seconds, YamlMap recipe) {
    double takeoff = mark(recipe, "takeoff", 0, seconds, clip.takeoff());
    double landing = mark(recipe, "landing", Math.max(0, takeoff), seconds, clip.landing());
    if (landing >= 0 && landing < takeoff) {
      throw recipe
          .required("takeoff")
          .fault("this is after the source's landing, at " + Text.seconds(landing));
    }
    return clip.withMarks(takeoff, landing);
  }

  private BakedLayer layer(YamlMap layer, StartingPose start) {
    layer.allowOnly(OF_A_LAYER);
    if (layer.has("findMarks")) {
      throw layer
          .keyOf("findMarks")
          .fault("a layer has no marks; only the recipe's own source does");
    }
    Excerpt source = source(layer);
    Offsets keys = KeysReader.read(layer, rate);
    if (source == null && keys.isEmpty()) {
      throw layer.fault("a layer needs a \"source\" or \"keys\"");
    }
    ClipComposer composer = new ClipComposer(start, rig, source, List.of(), keys);
    FasContent clip = bake(composer, composer.naturalSeconds(), layer);
    double at = number(layer, "at", 0, LONGEST, 0);
    boolean loop = flag(layer, "loop", false);
    // A single pose has no end of its own either.
    double end =
        loop || clip.duration() == 0 ? BakedLayer.TO_THE_END : at + composer.naturalSeconds();
    JointSet has =
        source == null
            ? keys.joints()
            : JointSet.range(0, source.clip().body().joints())
                .or(Targets.BOARD_ONLY)
                .or(keys.joints());
    return new BakedLayer(
        clip,
        layer.optional("mask").map(it -> mask(it, clip)).orElse(has),
        layer.optional("priority").map(it -> it.asChoice(Priority.class)).orElse(Priority.ACTION),
        number(layer, "weight", 0, 100, 1),
        at,
        number(layer, "until", at, LONGEST, end),
        number(layer, "fade", 0, LONGEST, 0),
        loop);
  }

  private FasContent bake(ClipComposer composer, double seconds, YamlMap place) {
    FasContent clip = composer.bake(seconds, rate, place::fault);
    composer.spinWarning().ifPresent(warning -> baker.warn(place.fault(warning).lines().get(0)));
    return clip;
  }

  private @Nullable Excerpt source(YamlMap map) {
    return new SourceReader(baker, file, rate, rig).read(map);
  }

  private FasContent rig(YamlValue value) {
    FasContent recording = baker.source(file, value, ImportOptions.DEFAULT).clip();
    Importer.rigFault(recording)
        .ifPresent(
            fault -> {
              throw value.fault(fault);
            });
    return recording;
  }

  /** Whether the pose shows in spite of the source: a layer's keys on the hips start from it. */
  private boolean needsStart(YamlMap recipe, Excerpt source) {
    return source.clip().body().joints() <= SkaterRig.HIPS
        || recipe.list("layers").stream()
            .map(YamlValue::asMap)
            .filter(layer -> layer.optional("source").isEmpty())
            .anyMatch(layer -> KeysReader.read(layer, rate).joints().contains(SkaterRig.HIPS));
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
  static double time(YamlValue value, double earliest, double end) {
    return Math.min(
        end, value.asNumber(earliest, Math.max(end, Double.parseDouble(Text.number(end)))));
  }

  static double number(YamlMap map, String key, double min, double max, double fallback) {
    return map.optional(key).map(it -> it.asNumber(min, max)).orElse(fallback);
  }

  static boolean flag(YamlMap map, String key, boolean fallback) {
    return map.optional(key).map(YamlValue::asBoolean).orElse(fallback);
  }

  static List<String> with(String... own) {
    return Stream.of(SourceReader.KEYS, List.of("keys"), List.of(own))
        .flatMap(List::stream)
        .toList();
  }
}
