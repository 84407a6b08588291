package dev.kickturn.classlib.internal;

/** Shows the analysis what the runtime may throw. */
public final class Faults {
  private Faults() {}

  /** Analysed as if each try block called it, and never run. */
  public static void any() {
    switch (choice()) {
      case 0 -> throw Callbacks.newNullPointer("");
      case 1 -> throw Callbacks.newStackOverflow();
      case 2 -> throw Callbacks.newIllegalArgument("");
      case 3 -> throw Callbacks.initialiserFailure(new Error());
      case 4 -> Callbacks.throwClassCast();
      case 5 -> Callbacks.throwDivisionByZero();
      case 6 -> Callbacks.throwNegativeSize(0);
      case 7 -> Callbacks.throwOutOfBounds(0, 0);
      case 8 -> Callbacks.throwMissingCall("");
      default -> Callbacks.throwClassIsBroken();
    }
  }

  @Luau("0")
  private static native int choice();
}
