package dev.kickturn.authoring.internal.importing.matching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Understands the names that tools give to joints, whatever their prefixes and punctuation. */
final class JointNames {
  static final List<String> HIPS = List.of("hips", "pelvis", "hip", "lowertorso");
  static final List<String> NECK = List.of("neck");
  static final List<String> HEAD = List.of("head");

  // The surest word comes first: beside an "arm", a "shoulder" is the collarbone.
  static final List<String> ARM =
      List.of("upperarm", "uparm", "armupper", "humerus", "arm", "shldr", "shoulder");
  static final List<String> FOREARM =
      List.of("forearm", "lowerarm", "lowarm", "armlower", "elbow", "radius");
  static final List<String> HAND = List.of("wrist", "hand");
  static final List<String> THIGH =
      List.of("upperleg", "upleg", "legupper", "thigh", "femur", "hip", "leg");
  static final List<String> SHIN =
      List.of("lowerleg", "lowleg", "leglower", "calf", "shin", "tibia", "knee", "leg");
  static final List<String> FOOT = List.of("ankle", "foot");

  private static final Pattern BREAK =
      Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");
  private static final Set<String> FILLERS = Set.of("", "def", "jnt", "bn", "bone", "bind", "bend");
  private static final int LONGEST_NAME = 200;

  enum Side {
    MIDDLE,
    LEFT,
    RIGHT
  }

  /** One way to read a name: as a word, after so many others were dropped from its front. */
  private record Reading(int joint, Side side, String word, int dropped) {}

  private final List<Reading> readings = new ArrayList<>();

  JointNames(List<String> names) {
    for (int joint = 0; joint < names.size(); joint++) {
      if (names.get(joint).length() <= LONGEST_NAME) {
        add(joint, names.get(joint));
      }
    }
  }

  /** {@code Hips} for {@code mixamorig:Hips} or {@code Armature|Hips}. */
  static String withoutNamespace(String name) {
    return name.substring(Math.max(name.lastIndexOf(':'), name.lastIndexOf('|')) + 1);
  }

  /** The joint that one of these words fits best, of those not yet taken. Of equals, the first. */
  Optional<Integer> find(
      Side side, List<String> words, Set<Integer> taken, Comparator<Integer> order) {
    return readings.stream()
        .filter(it -> it.side() == side && words.contains(it.word()) && !taken.contains(it.joint()))
        .min(
            Comparator.comparingInt(Reading::dropped)
                .thenComparingInt(it -> words.indexOf(it.word()))
                .thenComparing(Reading::joint, order)
                .thenComparingInt(Reading::joint))
        .map(Reading::joint);
  }

  boolean is(int joint, List<String> words) {
    return readings.stream().anyMatch(it -> it.joint() == joint && words.contains(it.word()));
  }

  private void add(int joint, String name) {
    List<String> words = new ArrayList<>();
    Side side = Side.MIDDLE;
    for (String part : BREAK.split(withoutNamespace(name), -1)) {
      String word = part.toLowerCase(Locale.ROOT);
      if (side(word) != Side.MIDDLE) {
        side = side(word);
      } else if (!FILLERS.contains(word)) {
        words.add(word);
      }
    }
    // No word that is looked for has more than two parts, or three with its side.
    for (int dropped = Math.max(0, words.size() - 3); dropped < words.size(); dropped++) {
      String word = String.join("", words.subList(dropped, words.size()));
      readings.add(new Reading(joint, side, word, dropped));
      if (side == Side.MIDDLE) {
        addRunTogether(joint, word, dropped);
      }
    }
  }

  /** Such as {@code lfemur} and {@code leftarm}. */
  private void addRunTogether(int joint, String word, int dropped) {
    for (String start : Arrays.asList("l", "left", "r", "right")) {
      if (word.startsWith(start)) {
        readings.add(new Reading(joint, side(start), word.substring(start.length()), dropped));
      }
    }
  }

  private static Side side(String word) {
    return switch (word) {
      case "l", "left" -> Side.LEFT;
      case "r", "right" -> Side.RIGHT;
      default -> Side.MIDDLE;
    };
  }
}
