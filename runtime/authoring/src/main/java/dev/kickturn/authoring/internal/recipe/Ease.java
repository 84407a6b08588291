package dev.kickturn.authoring.internal.recipe;

import static java.util.Objects.requireNonNull;

import dev.kickturn.engine.Easing;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/** How a key is reached: by one of the engine's easings, or by one that overshoots once. */
record Ease(DoubleUnaryOperator progress, boolean isStep) {
  static final Ease LINEAR = new Ease(share -> share, false);

  /** The usual constant, which overshoots by a tenth. */
  private static final double PULL = 1.70158;

  private static final Map<String, Ease> BY_NAME = byName();

  static Ease read(YamlValue name) {
    return requireNonNull(BY_NAME.get(name.asOneOf(List.copyOf(BY_NAME.keySet()))));
  }

  private static Map<String, Ease> byName() {
    Map<String, Ease> all = new LinkedHashMap<>();
    for (Easing easing : Easing.values()) {
      all.put(
          easing.name().toLowerCase(Locale.ROOT),
          new Ease(easing::at, easing.name().startsWith("STEP")));
    }
    all.put("back_in", new Ease(Ease::backIn, false));
    all.put("back_out", new Ease(share -> 1 - backIn(1 - share), false));
    all.put(
        "back_in_out",
        new Ease(
            share -> share < 0.5 ? backIn(2 * share) / 2 : 1 - backIn(2 - 2 * share) / 2, false));
    return all;
  }

  private static double backIn(double share) {
    return share * share * ((PULL + 1) * share - PULL);
  }
}
