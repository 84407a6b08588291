package dev.kickturn.processor.model;

import dev.kickturn.processor.diagnostics.Origin;

/** A value of an annotation, with the place where it is written. */
public record Written<T>(T value, Origin origin) {}
