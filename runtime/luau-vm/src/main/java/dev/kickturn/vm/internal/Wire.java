package dev.kickturn.vm.internal;

import dev.kickturn.Vector;
import dev.kickturn.internal.link.ByteStrings;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * A message as a line of ASCII words, each with its kind as the first letter: {@code n}, {@code t},
 * {@code f}, {@code d1.5}, {@code sa%20b}, {@code b00FF}, {@code v} and three numbers, or keys and
 * values in braces. In Java these are null, Boolean, Double, String, a byte array, Vector, and List
 * or Map; and the records here. An empty table is a Map.
 */
public final class Wire {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Wire() {}

  /** A function that the VM keeps under this number. */
  public record Function(int id) {}

  /** An object of the game's. Its methods' names travel only towards Luau. */
  public record Handle(int id, List<String> methods) {}

  /** A value that cannot cross, such as a thread. */
  public record Opaque(String type) {
    @Override
    public String toString() {
      return type;
    }
  }

  /** Also takes any other Number. */
  static String write(List<? extends @Nullable Object> values) {
    StringJoiner line = new StringJoiner(" ");
    values.forEach(value -> write(value, line));
    return line.toString();
  }

  static List<@Nullable Object> read(String line) {
    StringTokenizer words = new StringTokenizer(line, " ");
    List<@Nullable Object> values = new ArrayList<>();
    while (words.hasMoreTokens()) {
      values.add(read(words.nextToken(), words));
    }
    return values;
  }

  static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    for (byte code : ByteStrings.encode(text)) {
      if (code > ' ' && code <= '~' && code != '%') {
        escaped.append((char) code);
      } else {
        HEX.toHexDigits(escaped.append('%'), code);
      }
    }
    return escaped.toString();
  }

  private static void write(@Nullable Object value, StringJoiner line) {
    if (value == null) {
      line.add("n");
    } else if (value instanceof Boolean truth) {
      line.add(truth ? "t" : "f");
    } else if (value instanceof Number number) {
      line.add("d" + number.doubleValue());
    } else if (value instanceof String text) {
      line.add("s" + escape(text));
    } else if (value instanceof Vector vector) {
      line.add("v d" + vector.x() + " d" + vector.y() + " d" + vector.z());
    } else if (value instanceof byte[] buffer) {
      line.add("b" + HEX.formatHex(buffer));
    } else if (value instanceof Handle handle) {
      write(handle.methods(), line.add("h" + handle.id()));
    } else if (value instanceof List<?> list) {
      line.add("{");
      for (int i = 0; i < list.size(); i++) {
        write(list.get(i), line.add("d" + (i + 1)));
      }
      line.add("}");
    } else if (value instanceof Map<?, ?> table) {
      line.add("{");
      table.forEach(
          (key, item) -> {
            write(key, line);
            write(item, line);
          });
      line.add("}");
    } else {
      throw new IllegalStateException("Luau has no value for a " + value.getClass().getName());
    }
  }

  private static @Nullable Object read(String word, StringTokenizer rest) {
    String text = word.substring(1);
    return switch (word.charAt(0)) {
      case 'n' -> null;
      case 't' -> true;
      case 'f' -> false;
      case 'd' -> number(word);
      case 's' -> unescape(text);
      case 'v' ->
          new Vector(number(rest.nextToken()), number(rest.nextToken()), number(rest.nextToken()));
      case 'b' -> HEX.parseHex(text);
      case 'c' -> new Function(Integer.parseInt(text));
      case 'h' -> new Handle(Integer.parseInt(text), List.of());
      case '{' -> table(rest);
      default -> new Opaque(unescape(text));
    };
  }

  private static Object table(StringTokenizer words) {
    Map<Object, Object> table = new LinkedHashMap<>();
    for (String word = words.nextToken(); !word.equals("}"); word = words.nextToken()) {
      table.put(
          Objects.requireNonNull(read(word, words)),
          Objects.requireNonNull(read(words.nextToken(), words)));
    }
    List<Object> items = new ArrayList<>();
    while (table.containsKey(items.size() + 1.0)) {
      items.add(table.get(items.size() + 1.0));
    }
    return items.size() == table.size() && !items.isEmpty() ? items : table;
  }

  private static double number(String word) {
    return switch (word) {
      case "dnan", "d-nan" -> Double.NaN;
      case "dinf" -> Double.POSITIVE_INFINITY;
      case "d-inf" -> Double.NEGATIVE_INFINITY;
      default -> Double.parseDouble(word.substring(1));
    };
  }

  private static String unescape(String text) {
    if (text.indexOf('%') < 0) {
      return text;
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
    int at = 0;
    while (at < text.length()) {
      boolean escaped = text.charAt(at) == '%';
      bytes.write(escaped ? HexFormat.fromHexDigits(text, at + 1, at + 3) : text.charAt(at));
      at += escaped ? 3 : 1;
    }
    return ByteStrings.decode(bytes.toByteArray());
  }
}
