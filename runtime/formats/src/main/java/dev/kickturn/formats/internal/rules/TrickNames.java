package dev.kickturn.formats.internal.rules;

import dev.kickturn.Tricks;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.Limits;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which trick names the game accepts, and which it is known to use. */
public final class TrickNames {
  private static final Pattern LEGAL = Pattern.compile("[A-Za-z0-9 _-]+");
  private static final String NOLLIE_PREFIX = "n_";
  private static final List<String> KNOWN =
      Arrays.stream(Tricks.class.getFields()).map(TrickNames::constant).sorted().toList();

  private TrickNames() {}

  /** The values of {@link Tricks}, sorted. */
  public static List<String> known() {
    return KNOWN;
  }

  /** The name as the game compares it. */
  public static String normalise(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  public static Optional<String> fault(String name) {
    if (Text.bytes(name) > Limits.TRICK_NAME_BYTES) {
      return Optional.of(
          "The trick name %s is over %s bytes."
              .formatted(Text.quote(name), Limits.TRICK_NAME_BYTES));
    }
    if (!LEGAL.matcher(name).matches()) {
      return Optional.of(
          "The trick name %s must be one or more letters, digits, spaces, _ and -."
              .formatted(Text.quote(name)));
    }
    return Optional.empty();
  }

  public static boolean isKnown(String name) {
    return KNOWN.contains(normalise(name));
  }

  /** What the author of an unknown name most likely wants, as one or two sentences. */
  public static Optional<String> advice(String name) {
    String squeezed = normalise(name).replaceFirst("^n[_ -]", "nollie").replaceAll("[ _-]", "");
    String trick = squeezed.replaceFirst("^(switch|fakie)", "");
    String stance =
        trick.equals(squeezed) ? "" : "Switch and fakie tricks have no names of their own. ";
    if (trick.matches("(nollie)?impossible")) {
      String prefix = trick.startsWith("nollie") ? NOLLIE_PREFIX : "";
      return Optional.of(
          stance
              + ("Animation Studio knows \"%1$sbsimpossible\" and \"%1$sfsimpossible\", but one"
                      + " author saw the game report impossibles as \"%1$spopshuvit\".")
                  .formatted(prefix));
    }
    if (trick.contains("hospital")) {
      return Optional.of(stance + "One author saw the game report hospital flips as \"kickflip\".");
    }
    String advice = (stance + Spelling.didYouMean(inGameSpelling(trick), KNOWN).strip()).strip();
    return advice.isEmpty() ? Optional.empty() : Optional.of(advice);
  }

  /** Turns what skaters say into the way that the game builds its names. */
  private static String inGameSpelling(String spoken) {
    return spoken
        .replaceFirst("^nollie(?=.)|^n(?!oll?ie)(?=.)", NOLLIE_PREFIX)
        .replace("frontside", "fs")
        .replace("backside", "bs")
        .replaceFirst("bs(?!impossible)", "")
        .replaceFirst("(pop)?sh(ove|uv)(it)?$", "popshuvit")
        .replaceFirst("(tre|tray|three|(?<!\\d)3)(flip)?$|360kickflip$", "360flip")
        .replaceFirst("varial(flip)?$", "varialkickflip")
        .replaceFirst("(heel|kick|laser)$", "$1flip");
  }

  private static String constant(Field field) {
    try {
      return (String) field.get(null);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Tricks has only public constants", e);
    }
  }
}
