package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.engine.JointSet;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a recipe can name: the body's main joints, and the board as one joint more. */
final class Targets {
  static final int BOARD = SkaterRig.JOINTS;
  static final JointSet BOARD_ONLY = JointSet.of(BOARD);

  private static final Map<String, Integer> BY_NAME = byName();

  private Targets() {}

  static Collection<Integer> all() {
    return BY_NAME.values();
  }

  static String nameOf(int joint) {
    return joint == BOARD ? "Board" : SkaterRig.name(joint);
  }

  /** In any letter case. A fault is at {@code place}. */
  static int named(String name, YamlValue place) {
    return BY_NAME.entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() -> unknown(name, place))
        .getValue();
  }

  /** One name or a list of them, each with all below it. */
  static JointSet below(YamlValue names) {
    JointSet all = JointSet.NONE;
    for (YamlValue name : names.asOneOrMore()) {
      int joint = named(name.asText(), name);
      all = all.or(joint == BOARD ? BOARD_ONLY : SkaterRig.skeleton().subtree(joint));
    }
    return all;
  }

  private static InvalidInputException unknown(String name, YamlValue place) {
    String suggestion = Spelling.didYouMean(name, BY_NAME.keySet());
    return place.fault(
        "there is no joint "
            + Text.quote(name)
            + "."
            + (suggestion.isEmpty()
                ? " The names are " + String.join(", ", BY_NAME.keySet()) + "."
                : suggestion));
  }

  private static Map<String, Integer> byName() {
    Map<String, Integer> names = new LinkedHashMap<>();
    SkaterRig.mainBones().or(JointSet.of(SkaterRig.HIPS, BOARD)).stream()
        .forEach(joint -> names.put(nameOf(joint), joint));
    return names;
  }
}
