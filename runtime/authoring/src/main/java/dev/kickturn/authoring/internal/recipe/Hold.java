package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.authoring.internal.importing.matching.Bone;
import dev.kickturn.engine.Easing;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A foot or a hand that keeps to a place on the board from {@code at} to {@code until}.
 *
 * @param place null for where it is at {@code at}, before any keys
 * @param fade the seconds that it takes to get there before, and to let go after
 * @param line where a warning about it belongs
 */
record Hold(
    Bone.Limb limb, @Nullable Place place, double at, double until, double fade, YamlMap line) {
  static final List<String> KEYS = List.of("joint", "place", "at", "until", "fade");

  private static final double DEFAULT_FADE = 0.1;
  private static final double FARTHEST = 2;

  /** From the side that his toes are on, 1 for the board's left and -1 for its right, to metres. */
  interface Place extends DoubleFunction<Vector3> {}

  /** On the deck's top or at its edge. */
  enum Spot {
    NOSE,
    TAIL,
    TOE_EDGE,
    HEEL_EDGE;

    Vector3 on(double toeSide) {
      return switch (this) {
        case NOSE -> new Vector3(0, 0.04, 0.36);
        case TAIL -> new Vector3(0, 0.04, -0.36);
        case TOE_EDGE -> new Vector3(0.105 * toeSide, 0.01, 0);
        case HEEL_EDGE -> new Vector3(-0.105 * toeSide, 0.01, 0);
      };
    }
  }

  static List<Hold> readAll(Settings recipe) {
    return recipe.parts("holds", KEYS).stream()
        .flatMap(it -> it.faults().<List<Hold>>or(List.of(), () -> read(it)).stream())
        .toList();
  }

  /** How firmly it holds at a time, from 0 to 1. */
  double weightAt(double seconds) {
    double outside = Math.max(at - seconds, seconds - until);
    return outside <= 1e-6 ? 1 : Easing.SINE_IN_OUT.at(1 - outside / fade);
  }

  private static List<Hold> read(Settings hold) {
    double at = hold.number("at", 0, RecipeReader.LONGEST).orElse(0.0);
    double until = hold.number("until", at, RecipeReader.LONGEST).orElse(Double.POSITIVE_INFINITY);
    double fade = hold.number("fade", 0, RecipeReader.LONGEST).orElse(DEFAULT_FADE);
    Place place = hold.read("place", Hold::place).orElse(null);
    List<Bone.Limb> limbs =
        hold.map().required("joint").asOneOrMore().stream().map(Hold::limb).toList();
    if (!hold.has("place") && !Bone.LEGS.containsAll(limbs)) {
      throw hold.map().fault("a hand needs a \"place\" on the board, such as toe_edge");
    }
    return limbs.stream().map(limb -> new Hold(limb, place, at, until, fade, hold.map())).toList();
  }

  private static Bone.Limb limb(YamlValue name) {
    int joint = Targets.named(name.asText(), name);
    return Bone.LIMBS.stream()
        .filter(it -> it.end().index() == joint)
        .findFirst()
        .orElseThrow(
            () ->
                name.fault("only LeftFoot, RightFoot, LeftHand and RightHand can hold the board"));
  }

  private static Place place(YamlValue value) {
    if (value.isScalar()) {
      return value.asChoice(Spot.class)::on;
    }
    List<Double> metres =
        value.asList().stream().map(it -> it.asNumber(-FARTHEST, FARTHEST)).toList();
    if (metres.size() != 3) {
      throw value.fault(
          "\"place\" must be a name, or three numbers: metres to the left, up and forward on the board");
    }
    return any -> new Vector3(metres.get(0), metres.get(1), metres.get(2));
  }
}
