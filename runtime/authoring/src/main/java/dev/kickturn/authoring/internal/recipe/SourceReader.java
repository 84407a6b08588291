package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.ImportOptions.Trim;
import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@code source} of a recipe or a layer, with the keys that go with it.
 *
 * @param recipe the file that paths start from
 * @param rate the recipe's frames a second
 */
record SourceReader(RecipeBaker baker, Path recipe, double rate, @Nullable FasContent rig) {
  private static final double LATEST_TRIM = 24 * 60 * 60;
  private static final List<String> OF_AN_IMPORT = List.of("animation", "joints", "findMarks");

  static final List<String> KEYS =
      Stream.concat(Stream.of("source", "trim", "speed"), OF_AN_IMPORT.stream()).toList();

  /** Null if there is none. */
  @Nullable Excerpt read(YamlMap map) {
    if (map.optional("source").isEmpty()) {
      refuse(map, KEYS, " needs a \"source\" beside it");
      return null;
    }
    YamlValue source = map.required("source");
    double speed = RecipeReader.number(map, "speed", 0.01, 100, 1);
    if (Importer.isMotionFile(source.asText().strip())) {
      RecipeBaker.Source part = baker.source(recipe, source, importOptions(map, speed));
      return new Excerpt(part, 0, part.clip().duration(), speed);
    }
    refuse(map, OF_AN_IMPORT, " is for a motion file, not for a clip or a recipe");
    RecipeBaker.Source whole = baker.source(recipe, source, ImportOptions.DEFAULT);
    double end = whole.clip().duration();
    Trim part = trim(map, end).orElse(new Trim(0, end));
    return new Excerpt(whole, part.from(), part.to(), speed);
  }

  /** Only the frames that the recipe needs are imported, so the file may be of any length. */
  private ImportOptions importOptions(YamlMap map, double speed) {
    return ImportOptions.DEFAULT
        .withRig(rig)
        .withRate(rate / speed)
        .withTrim(trim(map, LATEST_TRIM).orElse(null))
        .withAnimation(map.optional("animation").map(YamlValue::asText).orElse(null))
        .withJointMap(map.optional("joints").map(this::jointMap).orElse(JointMap.EMPTY))
        .withFindMarks(map.optional("findMarks").map(YamlValue::asBoolean).orElse(false));
  }

  private JointMap jointMap(YamlValue value) {
    if (!value.isScalar()) {
      return JointMap.of(value.asMap());
    }
    Path path = baker.resolve(recipe, value);
    return RecipeBaker.atLine(value, () -> JointMap.read(baker.name(path), path));
  }

  private static Optional<Trim> trim(YamlMap map, double end) {
    return map.optional("trim")
        .map(
            trim -> {
              if (trim.isScalar() || trim.asList().size() != 2) {
                throw trim.fault("\"trim\" must be two times in the source, like [0.5, 2]");
              }
              double from = RecipeReader.time(trim.asList().get(0), 0, end);
              return new Trim(from, RecipeReader.time(trim.asList().get(1), from, end));
            });
  }

  private static void refuse(YamlMap map, List<String> keys, String reason) {
    for (String key : keys) {
      if (map.optional(key).isPresent()) {
        throw map.keyOf(key).fault(Text.quote(key) + reason);
      }
    }
  }
}
