import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Constant patterns that become Luau's own, and their neighbours that must not. */
public class ShortPatterns {
  static final String[] TEXTS = {
    "",
    "a",
    "abc",
    "aab  b\tab",
    "ab\n",
    "ab\r\n",
    "ab\u0085",
    "12-345, 6",
    "$1 ^a$ 50% [x]-(y)\\",
    "a\0b\177",
    "caf\u00e9  \u00e9a",
    "\u00e9",
    "a\ud83d\ude00b \ud83d"
  };

  public static void main(String[] args) {
    exercise(Pattern.compile("\\s+"));
    exercise(Pattern.compile("[^a-z0-9]+"));
    exercise(Pattern.compile("[^a-z]"));
    exercise(Pattern.compile("[^a]{2,}"));
    exercise(Pattern.compile("[^a]+[^b]+"));
    exercise(Pattern.compile("[^\u00e9]+"));
    exercise(Pattern.compile("[a\u00e9]+"));
    exercise(Pattern.compile("\u00e9"));
    exercise(Pattern.compile("b*"));
    exercise(Pattern.compile("a?b?"));
    exercise(Pattern.compile("."));
    exercise(Pattern.compile(".+", Pattern.DOTALL));
    exercise(Pattern.compile("^a*"));
    exercise(Pattern.compile("^"));
    exercise(Pattern.compile("$"));
    exercise(Pattern.compile("b$"));
    exercise(Pattern.compile("b*\\z"));
    exercise(Pattern.compile("^[a-c]+$"));
    exercise(Pattern.compile("b$", Pattern.MULTILINE));
    exercise(Pattern.compile("a\\$"));
    exercise(Pattern.compile("\\^a"));
    exercise(Pattern.compile("[\\]\\[%^$.*+?()\\\\-]"));
    exercise(Pattern.compile("[^\\]%^-]+"));
    exercise(Pattern.compile("[\\x00-\\x1f\\x7f]"));
    exercise(Pattern.compile("\\x00"));
    exercise(Pattern.compile("[ -~&&[^a-z]]+"));
    exercise(Pattern.compile("AB", Pattern.CASE_INSENSITIVE));
    exercise(Pattern.compile("(\\d{1,3})-((\\d)\\d{2})"));
    exercise(Pattern.compile("(a*)(a?b)()"));
    exercise(Pattern.compile("a{0}b{2,}"));
    exercise(Pattern.compile("(a)?b"));
    exercise(Pattern.compile("a+?"));
    exercise(Pattern.compile("a*+a"));
    exercise(Pattern.compile("a|b"));

    for (String replacement :
        new String[] {"", "%1", "100%", "$0$1", "\\$", "\u00e9", "$2", null}) {
      for (String text : new String[] {"xay", "none"}) {
        try {
          System.out.println(text.replaceAll("(a)", replacement));
        } catch (RuntimeException e) {
          System.out.println(e.getClass().getName());
        }
      }
    }
    System.out.println("a".matches("A") + " " + Pattern.compile("A", 2).matcher("a").matches());
  }

  static void exercise(Pattern pattern) {
    for (String text : TEXTS) {
      Matcher matcher = pattern.matcher(text);
      StringBuilder line = new StringBuilder(pattern + " in " + text + ": ");
      line.append(matcher.matches()).append(matcher.lookingAt()).append(' ');
      for (matcher.reset(); matcher.find(); line.append(' ')) {
        for (int group = 0; group <= matcher.groupCount(); group++) {
          line.append(matcher.start(group)).append('-').append(matcher.end(group)).append(',');
        }
      }
      line.append(matcher.replaceAll("_")).append('|');
      matcher.appendTail(line).append('|').append(matcher.replaceFirst("<$0>"));
      line.append(Arrays.toString(pattern.split(text, -1)));
      if (text.length() > 1) {
        line.append(matcher.find(1)).append(matcher.region(0, 1).matches());
      }
      System.out.println(escaped(line));
    }
  }

  static String escaped(CharSequence text) {
    StringBuilder shown = new StringBuilder();
    for (char unit : text.toString().toCharArray()) {
      shown.append(unit < ' ' || unit > '~' ? "{" + (int) unit + "}" : String.valueOf(unit));
    }
    return shown.toString();
  }
}
