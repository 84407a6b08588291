package dev.kickturn.classlib.internal.kotlin.text;

import dev.kickturn.classlib.internal.Patch;
import org.jspecify.annotations.Nullable;

/** The originals check the syntax with a second parser, to spare the JVM an exception. */
@Patch
public final class KStringsKt {
  private KStringsKt() {}

  public static @Nullable Double toDoubleOrNull(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      return null;
    }
  }

  public static @Nullable Float toFloatOrNull(String text) {
    try {
      return Float.parseFloat(text);
    } catch (NumberFormatException e) {
      return null;
    }
  }
}
