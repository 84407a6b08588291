package dev.kickturn.processor.internal.model;

/**
 * How an {@code @On} handler gets its events: it is handed to this method of this capability.
 *
 * @param returnsUnit whether the method takes one of Kotlin's functions
 */
public record Subscription(TypeRef event, Argument capability, String method, boolean returnsUnit) {
  /** The method of {@code Sequences} for a hook that returns its choice. */
  public static final String RETURNING_HOOK = "hook";

  public Subscription(TypeRef event, Argument capability, String method) {
    this(event, capability, method, false);
  }

  public boolean takesResult() {
    return method.equals(RETURNING_HOOK);
  }
}
