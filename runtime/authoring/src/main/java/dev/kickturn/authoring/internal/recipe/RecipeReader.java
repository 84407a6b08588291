package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Priority;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.motion.Mirror;
import dev.kickturn.formats.internal.yaml.FaultList;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one recipe, and has it baked. */
final class RecipeReader {
  static final double LONGEST = 600;

  private static final int MOST_LAYERS = 64;
  private static final List<String> OF_A_RECIPE =
      with(Finish.KEYS, "rig", "pose", "layers", "holds");
  private static final List<String> OF_A_LAYER =
      with(List.of(), "at", "until", "loop", "fade", "priority", "weight", "mask");

  private final RecipeBaker baker;
  private final Path file;
  private final FaultList faults = new FaultList();
  private final Settings recipe;
  private final Finish finish;
  private @Nullable FasContent rig;
  private boolean layerKeysTheHips;

  RecipeReader(RecipeBaker baker, Path file, YamlMap map) {
    this.baker = baker;
    this.file = file;
    recipe = new Settings(map, faults);
    faults.allowOnly(map, OF_A_RECIPE);
    finish = Finish.read(recipe);
  }

  FasContent read() {
    rig =
        recipe.has("rig")
            ? recipe.read("rig", it -> baker.rig(file, it)).orElse(null)
            : baker.projectRig();
    StartingPose start =
        recipe.read("pose", it -> it.asChoice(StartingPose.class)).orElse(StartingPose.GOOFY);
    Excerpt source = source(recipe);
    if (!recipe.has("rig") && source != null && isRecording(source.clip())) {
      rig = source.clip(); // Or a layer's made-up fingers would replace the recording's.
    }
    Offsets keys = KeysReader.read(recipe, recipe, finish.rate());
    List<Hold> holds = Hold.readAll(recipe);
    List<BakedLayer> layers = layers(start);
    if (source != null && source.clip().body().joints() > SkaterRig.HIPS && !layerKeysTheHips) {
      recipe.refuse(
          List.of("pose"),
          " has no effect beside a \"source\", which says how he stands. To turn him, key the hips, like `Hips: [{at: 0, yaw: 90}]`");
    }
    faults.throwIfAny();
    if (source == null && keys.isEmpty() && layers.isEmpty()) {
      throw recipe.map().fault("a recipe needs a \"source\", \"keys\" or \"layers\"");
    }
    FasContent clip =
        finish.inItsDirection(
            finish.bake(new ClipComposer(start, rig, source, layers, keys, holds), baker));
    return finish.mirror() ? mirrored(clip) : clip;
  }

  private FasContent mirrored(FasContent clip) {
    Mirror.fault(clip.body().joints())
        .ifPresent(
            why -> {
              throw recipe.map().required("mirror").fault("this clip cannot be mirrored: " + why);
            });
    return Mirror.of(clip);
  }

  private List<BakedLayer> layers(StartingPose start) {
    List<Settings> given = recipe.parts("layers", OF_A_LAYER);
    if (given.size() > MOST_LAYERS) {
      throw recipe
          .map()
          .required("layers")
          .fault("a recipe has at most " + MOST_LAYERS + " layers");
    }
    List<BakedLayer> layers = new ArrayList<>();
    given.forEach(layer -> faults.passes(() -> layer(layer, start).ifPresent(layers::add)));
    return layers;
  }

  /** Empty if what it is made of is at fault. */
  private Optional<BakedLayer> layer(Settings layer, StartingPose start) {
    if (layer.map().has("findMarks")) {
      throw layer
          .map()
          .keyOf("findMarks")
          .fault("a layer has no marks; only the recipe's own source does");
    }
    int faultsBefore = faults.count();
    Excerpt source = source(layer);
    Offsets keys = KeysReader.read(layer, recipe, finish.rate());
    double at = layer.number("at", 0, LONGEST).orElse(0.0);
    boolean loop = layer.flag("loop").orElse(false);
    Priority priority =
        layer.read("priority", it -> it.asChoice(Priority.class)).orElse(Priority.ACTION);
    double weight = layer.number("weight", 0, 100).orElse(1.0);
    Optional<Double> until = layer.number("until", at, LONGEST);
    double fade = layer.number("fade", 0, LONGEST).orElse(0.0);
    layerKeysTheHips |= !layer.has("source") && keys.joints().contains(SkaterRig.HIPS);
    if (source == null && keys.isEmpty()) {
      if (faults.count() == faultsBefore) {
        throw layer.map().fault("a layer needs a \"source\" or \"keys\"");
      }
      return Optional.empty();
    }
    ClipComposer composer = new ClipComposer(start, rig, source, List.of(), keys, List.of());
    FasContent clip =
        composer.bake(composer.naturalSeconds(), finish.rate(), false, layer.map()::fault);
    composer.warnings(layer.map()).forEach(baker::warn);
    // A single pose has no end of its own either.
    double end =
        loop || clip.duration() == 0 ? BakedLayer.TO_THE_END : at + composer.naturalSeconds();
    JointSet has =
        source == null
            ? keys.joints()
            : JointSet.range(0, source.clip().body().joints())
                .or(Targets.BOARD_ONLY)
                .or(keys.joints());
    return Optional.of(
        new BakedLayer(
            clip,
            layer.read("mask", it -> mask(it, clip)).orElse(has),
            priority,
            weight,
            at,
            until.orElse(end),
            fade,
            loop));
  }

  private @Nullable Excerpt source(Settings holder) {
    return new SourceReader(baker, file, finish.rate(), rig).read(holder);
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

  static List<String> with(List<String> common, String... own) {
    return Stream.of(SourceReader.KEYS, List.of("keys"), common, List.of(own))
        .flatMap(List::stream)
        .toList();
  }
}
