package dev.kickturn.formats.internal.yaml;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A value at a place in a file. The reader says what it should be; YAML's guess plays no part. */
public final class YamlValue {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");

  private final String file;
  private final String label;
  private final Node node;

  /** The label is what a fault calls this value, such as its key in quotes. */
  YamlValue(String file, String label, Node node) {
    this.file = file;
    this.label = label;
    this.node = node;
  }

  /**
   * The root of a file in UTF-8 or UTF-16.
   *
   * @param name what to call the file in a fault
   */
  public static YamlValue parse(String name, byte[] file) {
    return new YamlValue(name, "the file", YamlParser.parse(name, file));
  }

  /** What a fault calls the file that it stands in. */
  public String file() {
    return file;
  }

  /** Counted from 1. */
  public int line() {
    return node.getStartMark().getLine() + 1;
  }

  /** A fault at this value's line, for the caller to throw. */
  public InvalidInputException fault(String problem) {
    return new InvalidInputException(file + ":" + line(), problem);
  }

  public boolean isScalar() {
    return node instanceof ScalarNode;
  }

  public boolean isList() {
    return node instanceof SequenceNode;
  }

  public String asText() {
    return scalar("text");
  }

  /** A finite number. */
  public double asNumber() {
    String text = scalar("a number").strip();
    if (!NUMBER.matcher(text).matches() || !Double.isFinite(Double.parseDouble(text))) {
      throw mismatch(text.matches("\\d+,\\d+") ? "a number with a point, like 0.5" : "a number");
    }
    return Double.parseDouble(text);
  }

  /** A number within an inclusive range. */
  public double asNumber(double min, double max) {
    double number = asNumber();
    if (number < min || number > max) {
      throw mismatch("from " + Text.number(min) + " to " + Text.number(max));
    }
    return number;
  }

  public int asInteger(int min, int max) {
    double number = asNumber(min, max);
    if (number != Math.rint(number)) {
      throw mismatch("a whole number");
    }
    return (int) number;
  }

  public boolean asBoolean() {
    return switch (scalar("true or false").strip().toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw mismatch("true or false");
    };
  }

  /**
   * For a value that may be of any kind: a Boolean or Double if it is written as one, or else text.
   */
  public Object asScalar() {
    if (node.getTag().equals(Tag.BOOL)) {
      return asBoolean();
    }
    return node.getTag().equals(Tag.INT) || node.getTag().equals(Tag.FLOAT)
        ? (Object) asNumber()
        : asText();
  }

  /** The constant with this name, in any case. */
  public <E extends Enum<E>> E asChoice(Class<E> type) {
    E[] choices = type.getEnumConstants();
    List<String> names =
        Arrays.stream(choices).map(choice -> choice.name().toLowerCase(Locale.ROOT)).toList();
    return choices[names.indexOf(asOneOf(names))];
  }

  /** One of these names in lower case, which may be written in any. */
  public String asOneOf(List<String> names) {
    String expected = "one of " + String.join(", ", names);
    String text = scalar(expected).strip();
    if (!names.contains(text.toLowerCase(Locale.ROOT))) {
      throw fault(mismatchText(expected) + "." + Spelling.didYouMean(text, names));
    }
    return text.toLowerCase(Locale.ROOT);
  }

  /** The items of a list, or a single value as the only one. */
  public List<YamlValue> asOneOrMore() {
    return isScalar() ? List.of(this) : asList();
  }

  public List<YamlValue> asList() {
    if (!(node instanceof SequenceNode list)) {
      throw mismatch("a list");
    }
    return list.getValue().stream().map(item -> child("an item of " + label, item)).toList();
  }

  public YamlMap asMap() {
    if (!(node instanceof MappingNode map)) {
      throw mismatch("keys with values, like `key: value`");
    }
    return new YamlMap(this, map);
  }

  /** For keys that are data, and so differ by their letter case. */
  public Map<String, YamlValue> asTable() {
    if (!(node instanceof MappingNode map)) {
      throw mismatch("keys with values, like `key: value`");
    }
    Map<String, YamlValue> table = new LinkedHashMap<>();
    for (NodeTuple tuple : map.getValue()) {
      YamlValue key = child("a key", tuple.getKeyNode());
      String name = Text.quote(key.asText());
      if (table.put(key.asText(), child(name, tuple.getValueNode())) != null) {
        throw key.fault(name + " is given twice");
      }
    }
    return table;
  }

  YamlValue child(String childLabel, Node child) {
    return new YamlValue(file, childLabel, child);
  }

  boolean isEmpty() {
    return node.getTag().equals(Tag.NULL);
  }

  private String scalar(String expected) {
    if (!(node instanceof ScalarNode scalar) || isEmpty()) {
      throw mismatch(expected);
    }
    return scalar.getValue();
  }

  private InvalidInputException mismatch(String expected) {
    return fault(mismatchText(expected));
  }

  private String mismatchText(String expected) {
    String found;
    if (node instanceof ScalarNode scalar) {
      found = isEmpty() ? "empty" : Text.quote(scalar.getValue());
    } else {
      found = node instanceof SequenceNode ? "a list" : "keys with values";
    }
    return label + " must be " + expected + ", but is " + found;
  }
}
