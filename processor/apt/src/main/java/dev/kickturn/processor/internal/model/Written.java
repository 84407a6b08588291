package dev.kickturn.processor.internal.model;

import dev.kickturn.processor.internal.diagnostics.Origin;

/** A value of an annotation, with the place where it is written. */
public record Written<T>(T value, Origin origin) {}
