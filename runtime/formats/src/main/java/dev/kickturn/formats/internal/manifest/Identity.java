package dev.kickturn.formats.internal.manifest;

import dev.kickturn.formats.internal.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Who a plugin is, by Thunderstore's rules.
 *
 * @param version three numbers
 * @param description may be empty
 * @param url may be empty
 */
public record Identity(String owner, String name, String version, String description, String url) {
  private static final int ID_LENGTH = 64;
  private static final int DESCRIPTION_LENGTH = 250;
  private static final Pattern WORD = Pattern.compile("[A-Za-z0-9_]+");
  private static final Pattern LEADING_NUMBERS =
      Pattern.compile("[vV]?(\\d+)(?:\\.(\\d+))?(?:\\.(\\d+))?");

  /**
   * Any text as an owner or name: {@code _} stands for each character that Thunderstore forbids.
   */
  public static String toName(String text) {
    return text.replaceAll("[^A-Za-z0-9_]", "_");
  }

  /**
   * A Maven version as Thunderstore's: its first three numbers, with 0 for a missing one, so {@code
   * 1.2-SNAPSHOT} is {@code 1.2.0}. Text that does not start with a number is returned as it is.
   */
  public static String toVersion(String text) {
    Matcher numbers = LEADING_NUMBERS.matcher(text);
    if (!numbers.lookingAt()) {
      return text;
    }
    List<String> parts = new ArrayList<>();
    for (int group = 1; group <= 3; group++) {
      String digits = numbers.group(group);
      parts.add(digits == null ? "0" : new BigInteger(digits).toString());
    }
    return String.join(".", parts);
  }

  /** {@code Owner-Name}: the plugin's folder in the game, and so its id there. */
  public String id() {
    return owner + "-" + name;
  }

  /** A sentence for each rule that this identity breaks. */
  public List<String> faults() {
    List<String> faults = new ArrayList<>();
    checkWord("owner", owner, faults);
    checkWord("name", name, faults);
    if (id().length() > ID_LENGTH) {
      faults.add(
          "Owner and name together, %s, have %s characters; the most is %s."
              .formatted(Text.quote(id()), id().length(), ID_LENGTH));
    }
    if (!version.matches("\\d+\\.\\d+\\.\\d+")) {
      faults.add("The version " + Text.quote(version) + " must be three numbers, like 1.0.0.");
    }
    int length = description.codePointCount(0, description.length());
    if (length > DESCRIPTION_LENGTH) {
      faults.add(
          "The description has %s characters; Thunderstore takes at most %s."
              .formatted(length, DESCRIPTION_LENGTH));
    }
    return faults;
  }

  private static void checkWord(String what, String value, List<String> faults) {
    if (!WORD.matcher(value).matches()) {
      faults.add(
          "The %s %s must be one or more letters, digits and _."
              .formatted(what, Text.quote(value)));
    }
  }
}
