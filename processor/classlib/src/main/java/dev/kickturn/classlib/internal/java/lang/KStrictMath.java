package dev.kickturn.classlib.internal.java.lang;

/**
 * StrictMath is Math here, so its trigonometry, powers and logarithms are the game's C library's.
 */
public final class KStrictMath extends KMath {
  private KStrictMath() {}
}
