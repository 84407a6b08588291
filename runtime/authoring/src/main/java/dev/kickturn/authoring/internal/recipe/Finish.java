package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * What a recipe says of its motion as a whole, which is the same for a clip and a layer.
 *
 * @param seconds empty for as long as its parts last
 * @param loop whether its end is brought to the pose of its start
 */
record Finish(
    Settings recipe,
    double rate,
    Optional<Double> seconds,
    boolean loop,
    boolean reverse,
    boolean mirror) {
  static final List<String> KEYS =
      List.of(
          "like", "amount", "seconds", "rate", "takeoff", "landing", "loop", "reverse", "mirror");

  private static final double DEFAULT_RATE = 60;

  static Finish read(Settings recipe) {
    if (!recipe.has("keys") && !recipe.has("layers")) {
      recipe.refuse(
          List.of("amount"),
          " multiplies keys, and this recipe has none. To vary another recipe's, name it under \"like\"");
    }
    Finish finish =
        new Finish(
            recipe,
            recipe.number("rate", 1, 240).orElse(DEFAULT_RATE),
            recipe.number("seconds", 0, RecipeReader.LONGEST),
            recipe.flag("loop").orElse(false),
            recipe.flag("reverse").orElse(false),
            recipe.flag("mirror").orElse(false));
    // If the length is given, the marks can be checked along with all else.
    finish.seconds.ifPresent(end -> finish.marks(end, FasContent.NO_MARK, FasContent.NO_MARK));
    return finish;
  }

  /** With its marks, and not yet reversed or mirrored. Throws all faults that have been noted. */
  FasContent bake(ClipComposer composer, RecipeBaker baker) {
    recipe.faults().throwIfAny();
    double length = lengthOf(composer);
    FasContent clip = composer.bake(length, rate, loop, recipe.map()::fault);
    composer.warnings(recipe.map()).forEach(baker::warn);
    List<Double> marks = marks(length, clip.takeoff(), clip.landing());
    recipe.faults().throwIfAny();
    return clip.withMarks(marks.get(0), marks.get(1));
  }

  double lengthOf(ClipComposer composer) {
    return seconds.orElseGet(composer::naturalSeconds);
  }

  /** Backwards if the recipe says so. The landing is then the takeoff. */
  FasContent inItsDirection(FasContent clip) {
    if (!reverse) {
      return clip;
    }
    Motion board = clip.board();
    DoubleUnaryOperator mark = it -> it < 0 ? it : clip.duration() - it;
    return new FasContent(
        backwards(clip.body()),
        board == null ? null : backwards(board),
        (float) mark.applyAsDouble(clip.landing()),
        (float) mark.applyAsDouble(clip.takeoff()),
        clip.rotationOnly());
  }

  /** Its frames are evenly spaced, so their times stay. */
  private static Motion backwards(Motion motion) {
    Motion.Builder reversed = Motion.builder();
    Pose pose = new Pose(motion.joints());
    for (int frame = 0; frame < motion.frames(); frame++) {
      motion.frame(motion.frames() - 1 - frame, pose);
      reversed.add(motion.time(frame), pose);
    }
    return reversed.build();
  }

  private List<Double> marks(double end, double takeoffOfSource, double landingOfSource) {
    double takeoff = mark("takeoff", 0, end).orElse(takeoffOfSource);
    double landing = mark("landing", Math.max(0, takeoff), end).orElse(landingOfSource);
    if (landing >= 0 && landing < takeoff && !recipe.has("landing")) {
      recipe
          .faults()
          .add(
              recipe
                  .map()
                  .required("takeoff")
                  .fault("this is after the source's landing, at " + Text.seconds(landing)));
    }
    return List.of(takeoff, landing);
  }

  private Optional<Double> mark(String key, double earliest, double end) {
    return recipe.read(
        key,
        it ->
            it.isScalar() && it.asText().strip().equalsIgnoreCase("none")
                ? FasContent.NO_MARK
                : Settings.time(it, earliest, end));
  }
}
