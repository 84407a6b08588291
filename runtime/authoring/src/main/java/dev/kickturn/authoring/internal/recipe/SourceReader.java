package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.ImportOptions.Trim;
import dev.kickturn.authoring.internal.importing.matching.JointMap;
import dev.kickturn.authoring.internal.importing.retargeting.Travel;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.formats.internal.yaml.FaultList;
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
  private static final List<String> OF_AN_IMPORT =
      List.of("animation", "joints", "findMarks", "travel");

  static final List<String> KEYS =
      Stream.concat(Stream.of("source", "trim", "speed"), OF_AN_IMPORT.stream()).toList();

  /** Null if there is none, or it is at fault. */
  @Nullable Excerpt read(Settings holder) {
    if (!holder.has("source")) {
      holder.refuse(KEYS, " needs a \"source\" beside it");
      return null;
    }
    double speed = holder.number("speed", 0.01, 100).orElse(1.0);
    return holder
        .read(
            "source",
            source ->
                isClip(source) ? ofClip(holder, source, speed) : ofMotion(holder, source, speed))
        .orElse(null);
  }

  private static boolean isClip(YamlValue source) {
    String name = source.asText().strip();
    return PackagePaths.isRecipe(name)
        || Stream.of("fas", "clip").anyMatch(it -> PackagePaths.hasExtension(name, it));
  }

  private Excerpt ofClip(Settings holder, YamlValue source, double speed) {
    holder.refuse(OF_AN_IMPORT, " is for a motion file, not for a clip or a recipe");
    RecipeBaker.Source whole = baker.source(recipe, source, ImportOptions.DEFAULT);
    double end = whole.clip().duration();
    Trim part = trim(holder, end).orElse(new Trim(0, end));
    return new Excerpt(whole, part.from(), part.to(), speed);
  }

  /** Only the frames that the recipe needs are imported, so the file may be of any length. */
  private Excerpt ofMotion(Settings holder, YamlValue source, double speed) {
    ImportOptions options =
        ImportOptions.DEFAULT
            .withRig(rig)
            .withRate(rate / speed)
            .withTrim(trim(holder, LATEST_TRIM).orElse(null))
            .withJump(jump(holder.map(), speed))
            .withAnimation(holder.read("animation", YamlValue::asText).orElse(null))
            .withJointMap(holder.read("joints", this::jointMap).orElse(JointMap.EMPTY))
            .withTravel(holder.read("travel", it -> it.asChoice(Travel.class)).orElse(Travel.AUTO))
            .withFindMarks(holder.flag("findMarks").orElse(false));
    RecipeBaker.Source part = baker.source(recipe, source, options);
    return new Excerpt(part, 0, part.clip().duration(), speed);
  }

  /** What is wrong with a mark is told where the marks are read. */
  private static @Nullable Trim jump(YamlMap map, double speed) {
    Settings marks = new Settings(map, new FaultList());
    return marks
        .number("takeoff", 0, RecipeReader.LONGEST)
        .flatMap(
            takeoff ->
                marks
                    .number("landing", takeoff, RecipeReader.LONGEST)
                    .map(landing -> new Trim(takeoff * speed, landing * speed)))
        .orElse(null);
  }

  private JointMap jointMap(YamlValue value) {
    if (!value.isScalar()) {
      return JointMap.of(value.asMap());
    }
    Path path = baker.resolve(value);
    return RecipeBaker.atLine(value, () -> JointMap.read(baker.name(path), path));
  }

  private static Optional<Trim> trim(Settings holder, double end) {
    return holder.read(
        "trim",
        trim -> {
          if (trim.isScalar() || trim.asList().size() != 2) {
            throw trim.fault("\"trim\" must be two times in the source, like [0.5, 2]");
          }
          double from = Settings.time(trim.asList().get(0), 0, end);
          return new Trim(from, Settings.time(trim.asList().get(1), from, end));
        });
  }
}
