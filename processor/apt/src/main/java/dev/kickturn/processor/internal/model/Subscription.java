package dev.kickturn.processor.internal.model;

/** How an {@code @On} handler gets its events: it is handed to this method of this capability. */
public record Subscription(TypeRef event, Argument capability, String method) {}
