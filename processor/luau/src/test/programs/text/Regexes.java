import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Patterns that are parsed as the program runs. */
public class Regexes {
  static final String PATTERNS =
      """
      a|ab|  (a|ab)(c|bcd)?  a*?b  a++a  (?>a|ab)c  (a|b){2,3}?c  (?:ab?){2}  (a*)*b  (a?)+?$  ((a)|b)+  x{0}
      [a-c&&[^b]]+  []a]  [^]a-]+  [\\d-z]  [a[0-9]]  \\W\\S  \\h|\\v  \\R  .  (?s).{2}  (?d).+  [^a]  [🛹-🛼é]
      ^.  .$  (?m)^  (?m)$  (?md)^.*$  \\Z  \\z  \\A.  \\G\\w  \\b  \\b\\w+\\b  .\\B.
      (?=b)  a(?!b)  (?<=a|bc).  (?<![a-z]{1,2})\\d  (?<=🛹).  (\\w)\\1  (?i)(?<x>a)\\k<x>  (a)\\11  \\2(a)
      (?i)AB[B-D]  a(?i:B)c  (?i)a(?-i)b  (?iu)É|[а-я]+  (?i)é  (?x)a\\ b#c  \\Qa.\\E+|\\Q1$
      \\x61\\u0062\\0143  \\x{1F6F9}|\\cJ|\\t  \\uD83D\\uDEF9  \\p{L}+  \\P{Lu}\\pN  \\p{Punct}  (?i)\\p{Lower}+
      \\p{IsAlphabetic}+  \\p{javaUpperCase}  \\p{So}|\\p{javaWhitespace}  [\\p{Alpha}&&[^a]]
      (a  a)  [a  *a  a**  a{2  a{3,2}  {  [z-a]  \\y  (?z)  (?<1>a)  (?<n>a)(?<n>b)  \\k<n>  \\xg  \\u12
      """;
  static final String[] TEXTS = {
    "", "aaabcd abbc", "aA1 a.. 1$ ]-z", "ab\r\nc\n\n", "É🛹é\tПривет e\u0301x_9"
  };

  public static void main(String[] arguments) {
    for (String source : PATTERNS.replace("\n", "  ").split("  ")) {
      try {
        Pattern pattern = Pattern.compile(source);
        for (String text : TEXTS) {
          System.out.println(source + " " + describe(pattern, text));
        }
      } catch (PatternSyntaxException e) {
        System.out.println(e.getDescription() + " " + e.getIndex() + " " + e.getPattern());
      }
    }
    Matcher matcher =
        Pattern.compile(String.valueOf("(?<name>\\w+)=(\\d+)?")).matcher("pop=12, spin=");
    for (String replacement :
        new String[] {"$2:${name}", "\\$$10", "$3", "$", "$x", "${n}", "\\"}) {
      try {
        System.out.println(matcher.replaceAll(replacement) + matcher.replaceFirst(replacement));
      } catch (RuntimeException e) {
        System.out.println(e);
      }
    }
    System.out.println(matcher.replaceAll(match -> Matcher.quoteReplacement("$" + match.end(1))));
    System.out.println(matcher.find(2) + matcher.group("name") + matcher.region(8, 13).matches());
    System.out.println(matcher.reset("a=1 b=2").results().map(match -> match.group(2)).toList());
    for (boolean open : new boolean[] {false, true}) {
      Matcher bounded = Pattern.compile("^b|(?<=a)b(?=c)|c$").matcher("abc").region(1, 2);
      System.out.println(bounded.useAnchoringBounds(false).useTransparentBounds(open).lookingAt());
    }
    System.out.println(
        "a\\E.".matches(Pattern.quote("a\\E.")) + " " + "ab".repeat(5000).matches("(?:a[bc])*?"));
  }

  static String describe(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    StringBuilder found = new StringBuilder().append(matcher.matches()).append(matcher.lookingAt());
    for (matcher.reset(); matcher.find(); found.append(';')) {
      for (int group = 0; group <= matcher.groupCount(); group++) {
        found.append(' ').append(matcher.start(group)).append('-').append(matcher.end(group));
      }
    }
    return found
        + " "
        + pattern.split(text).length
        + " "
        + String.join("|", pattern.split(text, 3)).hashCode();
  }
}
