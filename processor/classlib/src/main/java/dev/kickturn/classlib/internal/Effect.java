package dev.kickturn.classlib.internal;

/** The most that an operation does, which tells the optimiser what it may move, drop or reuse. */
public enum Effect {
  /** Its result depends on its operands alone, and it never fails. */
  NONE,

  /** It never fails or changes anything, but its result may differ from one time to the next. */
  READS,

  /** It yields a new array without items, and does nothing else. */
  MAKES_EMPTY_ARRAY,

  /** It may throw, and change arrays and Luau's own values, but it changes no field. */
  ACTS,

  /** It may call any Java method and then go on, so any field may have changed. */
  RUNS_JAVA
}
