package dev.kickturn.classlib.internal.java.util;

import dev.kickturn.classlib.internal.Patch;

/** Finds the constants for TeaVM's EnumSet and EnumMap without its reflection. */
@Patch
final class KGenericEnumSet {
  private KGenericEnumSet() {}

  static Enum<?>[] getConstants(Class<?> type) {
    return (Enum<?>[]) type.getEnumConstants();
  }
}
