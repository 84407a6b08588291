import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Patterns that the export compiles, or turns into a plain split. */
public class ConstantRegexes {
  static final Pattern TRICK =
      Pattern.compile("(?<name>é\\w+) (\\d+)", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

  public static void main(String[] arguments) {
    for (String text : new String[] {"", ",", ",a,,b c,,", "1.2::3:::é  🛹|x"}) {
      show(text.split(","));
      show(text.split("::"));
      show(text.split("\\."));
      show(text.split("\\s+"));
      show(text.split(""));
      for (int limit = -1; limit < 4; limit++) {
        show(text.split(",", limit));
        show(text.split("[,|]", limit));
      }
      show(text.replaceAll("\\b(\\p{Ll})", "<$1>"), text.replaceFirst(",+", ";"));
      show("" + text.matches(".*\\p{IsAlphabetic}") + Pattern.matches(",?", text));
    }
    Matcher matcher = TRICK.matcher("an Élan 360");
    show(matcher.find() + matcher.group("name"), matcher.group(2), TRICK.pattern() + TRICK.flags());
    show("" + Pattern.compile("a.", Pattern.LITERAL).asPredicate().test("ab"));
  }

  static void show(String... parts) {
    System.out.println(parts.length + " " + String.join("/", parts));
  }
}
