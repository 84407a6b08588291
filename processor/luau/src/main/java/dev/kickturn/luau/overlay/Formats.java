package dev.kickturn.luau.overlay;

import org.jspecify.annotations.Nullable;

/** What {@code String.format} and {@code printf} call. So far it knows only {@code %s}. */
public final class Formats {
  private Formats() {}

  public static String format(String format, @Nullable Object @Nullable [] arguments) {
    int at = format.indexOf("%s");
    for (int i = 0; at >= 0 && arguments != null && i < arguments.length; i++) {
      String text = "" + arguments[i];
      format = format.substring(0, at) + text + format.substring(at + 2);
      at = format.indexOf("%s", at + text.length());
    }
    return format;
  }
}
