package dev.kickturn.formats.internal.yaml;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.TextFiles;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** From a file's bytes to nodes. No tag in the file can make it construct an object. */
final class YamlParser {
  static final int DEEPEST_NESTING = 32;
  static final int MOST_VALUES = 500_000;

  /** The parser's time grows with the square of a line's length. */
  private static final int LONGEST_LINE = 1024 * 1024;

  private static final Pattern NO_BREAK_SPACE_AS_SYNTAX =
      Pattern.compile("(?m)^[ -]*+(\\w++:?)?\u00A0");

  private YamlParser() {}

  /** The text of a file that is within the limit on a line. */
  static String text(String name, byte[] file) {
    String text = TextFiles.decode(file);
    if (text.lines().anyMatch(line -> line.length() > LONGEST_LINE)) {
      throw new InvalidInputException(
          name, "a line has over " + LONGEST_LINE + " characters, the limit");
    }
    return text;
  }

  static LoaderOptions options() {
    LoaderOptions options = new LoaderOptions();
    options.setNestingDepthLimit(DEEPEST_NESTING);
    options.setCodePointLimit(Integer.MAX_VALUE); // The caller has limited the file's size.
    return options;
  }

  static Node parse(String name, byte[] file) {
    String text = text(name, file);
    refuseNoBreakSpaces(name, text);
    StreamReader reader = new StreamReader(text);
    try {
      Node root =
          new Composer(checking(name, text, reader), new Resolver(), options()).getSingleNode();
      if (root == null) {
        throw new InvalidInputException(name, "the file is empty");
      }
      return root;
    } catch (MarkedYAMLException e) {
      throw syntaxFault(name, e);
    } catch (ReaderException e) {
      int line = lineAt(text, Math.max(0, text.indexOf(e.getCodePoint())));
      throw new InvalidInputException(
          name + ":" + line,
          "YAML does not allow the character U+%04X".formatted(e.getCodePoint()));
    } catch (YAMLException e) {
      throw new InvalidInputException(
          name + ":" + (reader.getLine() + 1), "not valid YAML: " + e.getMessage());
    } catch (NumberFormatException e) {
      // SnakeYAML lets this escape when the digits after a backslash are missing or too large.
      throw new InvalidInputException(
          name + ":" + (reader.getLine() + 1), "not valid YAML: a backslash starts a bad escape");
    }
  }

  private static ParserImpl checking(String name, String text, StreamReader reader) {
    boolean damaged = text.indexOf(TextFiles.UNDECODABLE) >= 0;
    return new ParserImpl(reader, options()) {
      private int values;

      @Override
      public Event getEvent() {
        Event event = super.getEvent();
        // Another encoding does no harm in a comment, but would change a value unseen.
        if (damaged
            && event instanceof ScalarEvent scalar
            && scalar.getValue().indexOf(TextFiles.UNDECODABLE) >= 0) {
          throw new InvalidInputException(
              name + ":" + (event.getStartMark().getLine() + 1),
              "this line is not UTF-8 text; save the file as UTF-8");
        }
        // A value of two bytes in the file takes hundreds as a node.
        if (event instanceof NodeEvent && ++values > MOST_VALUES) {
          throw new InvalidInputException(
              name, "it has more than " + MOST_VALUES + " keys and values, the limit");
        }
        return event;
      }
    };
  }

  /** Text pasted from a web page has them, and YAML would blame some other line. */
  private static void refuseNoBreakSpaces(String name, String text) {
    Matcher misplaced = NO_BREAK_SPACE_AS_SYNTAX.matcher(text);
    if (misplaced.find()) {
      throw new InvalidInputException(
          name + ":" + lineAt(text, misplaced.start()),
          "this line has a no-break space (U+00A0) where YAML needs a plain one");
    }
  }

  private static InvalidInputException syntaxFault(String name, MarkedYAMLException e) {
    Mark problemAt = e.getProblemMark();
    Mark contextAt = e.getContextMark();
    String context =
        e.getContext() == null || contextAt == null
            ? ""
            : " (" + e.getContext() + " from line " + (contextAt.getLine() + 1) + ")";
    String problem = "not valid YAML: " + e.getProblem() + context;
    if (e.getProblem().contains("(TAB)")) {
      problem = "YAML is indented with spaces, and this line has a tab";
    } else if (e.getProblem().contains("'`'")) {
      problem = "nothing in YAML starts with `; remove a pasted ``` line, or quote the text";
    }
    return new InvalidInputException(
        problemAt == null ? name : name + ":" + (problemAt.getLine() + 1), problem);
  }

  private static int lineAt(String text, int index) {
    return 1 + (int) text.chars().limit(index).filter(c -> c == '\n').count();
  }
}
