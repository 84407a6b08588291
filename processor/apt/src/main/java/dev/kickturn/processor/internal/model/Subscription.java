package dev.kickturn.processor.internal.model;

/**
 * How an {@code @On} handler gets its events: it is handed to this method of this capability.
 *
 * @param returnsUnit whether the method takes one of Kotlin's functions
 */
public record Subscription(TypeRef event, Argument capability, String method, boolean returnsUnit) {
  public Subscription(TypeRef event, Argument capability, String method) {
    this(event, capability, method, false);
  }
}
