package dev.kickturn.luau.internal.ir;

/** Who wrote a class, in the order in which the output shows them. */
public enum Origin {
  /** The author. */
  OWN,

  /** Kickturn's processor, from the author's annotations and declarations. */
  GENERATED,

  /** A library that the author brought. */
  DEPENDENCY,

  /** Kickturn's API. */
  API,

  /** The class libraries of Java and Kotlin. */
  STANDARD
}
