package dev.kickturn.formats.rbxmx;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * One instance in a model file.
 *
 * @param properties by name; a part of a compound one as in {@code CFrame.R00}
 */
record Item(
    String file, int line, String type, Map<String, Value> properties, List<Item> children) {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  record Value(int line, String text) {}

  List<Item> children(String type) {
    return children.stream().filter(child -> child.type().equals(type)).toList();
  }

  String text(String name, String fallback) {
    Value value = properties.get(name);
    return value == null ? fallback : value.text();
  }

  double number(String name, double fallback) {
    Value value = properties.get(name);
    if (value == null) {
      return fallback;
    }
    String text = value.text().strip();
    if (!DECIMAL.matcher(text).matches() || !Float.isFinite(Float.parseFloat(text))) {
      throw fault(name, "a finite number");
    }
    return Double.parseDouble(text);
  }

  boolean flag(String name) {
    String text = text(name, "false").strip();
    if (!text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw fault(name, "true or false");
    }
    return text.equalsIgnoreCase("true");
  }

  /** An enum's constant, by the number that it is stored as. */
  <T> T token(String name, int fallback, Map<Integer, T> constants) {
    double number = number(name, fallback);
    T constant = number == (int) number ? constants.get((int) number) : null;
    if (constant == null) {
      throw fault(name, "one of " + constants.keySet().stream().sorted().toList());
    }
    return constant;
  }

  InvalidInputException fault(String name, String expected) {
    Value value = properties.getOrDefault(name, new Value(line, ""));
    return new InvalidInputException(
        file + ":" + value.line(),
        "the "
            + name
            + " of a "
            + type
            + " must be "
            + expected
            + ", not "
            + Text.quote(value.text()));
  }
}
