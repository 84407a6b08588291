package dev.kickturn.classlib.internal.java.text;

import static dev.kickturn.classlib.internal.numbers.Patterns.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Fills in {@code {0}} and {@code {0,number,style}}; there are no dates, times or choices. */
public class KMessageFormat extends KFormat {
  /** An argument's place, with the text before it. */
  private record Place(String before, int index, @Nullable KNumberFormat format) {}

  private final List<Place> places = new ArrayList<>();
  private String rest = "";

  public KMessageFormat(String pattern) {
    super(new KDecimalFormatSymbols());
    boolean quoted = false;
    for (int i = 0; i < pattern.length(); i++) {
      char next = pattern.charAt(i);
      if (pattern.startsWith("''", i)) {
        rest += pattern.charAt(++i);
      } else if (next == '\'') {
        quoted = !quoted;
      } else if (next == '{' && !quoted) {
        String inBraces = find(pattern.substring(i), "^%b{}");
        if (inBraces.isEmpty()) {
          throw new IllegalArgumentException("Unmatched braces in the pattern.");
        }
        places.add(place(rest, inBraces.substring(1, inBraces.length() - 1)));
        rest = "";
        i += inBraces.length() - 1;
      } else {
        rest += next;
      }
    }
  }

  public KMessageFormat(String pattern, Locale locale) {
    this(pattern);
  }

  public static String format(String pattern, @Nullable Object... arguments) {
    return new KMessageFormat(pattern).format(arguments);
  }

  @Override
  public String format(@Nullable Object value) {
    @Nullable Object[] arguments = value == null ? new Object[0] : (Object[]) value;
    String text = "";
    for (Place place : places) {
      boolean isGiven = place.index < arguments.length;
      text += place.before;
      text += isGiven ? show(arguments[place.index], place.format) : "{" + place.index + "}";
    }
    return text + rest;
  }

  private static String show(@Nullable Object argument, @Nullable KNumberFormat format) {
    if (argument != null && format != null) {
      return format.format(argument);
    }
    return argument instanceof Number ? new KDecimalFormat().format(argument) : "" + argument;
  }

  private static Place place(String before, String inBraces) {
    String number = find(inBraces, "^[^,]*");
    if (!number.equals(find(number, "%d+")) || number.isEmpty()) {
      throw new IllegalArgumentException("can't parse argument number: " + number);
    }
    String type = find(inBraces, "^[^,]*,([^,]*)").trim();
    if (!type.isEmpty() && !type.equals("number")) {
      throw new IllegalArgumentException("unknown format type: " + type);
    }
    KNumberFormat format = type.isEmpty() ? null : styled(find(inBraces, "^[^,]*,[^,]*,(.*)"));
    return new Place(before, Integer.parseInt(number), format);
  }

  private static KNumberFormat styled(String style) {
    return switch (style.trim()) {
      case "" -> KNumberFormat.getInstance();
      case "integer" -> KNumberFormat.getIntegerInstance();
      case "percent" -> KNumberFormat.getPercentInstance();
      case "currency" -> throw new IllegalArgumentException("unknown format style: currency");
      default -> new KDecimalFormat(style);
    };
  }
}
