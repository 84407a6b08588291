package dev.kickturn.processor.model;

import java.util.List;

/**
 * A class of which the plugin has one instance.
 *
 * @param own whether it is the author's, and not the SDK's
 * @param arguments those of the chosen constructor
 * @param mayThrow whether that constructor has a {@code throws} clause
 */
public record Component(TypeRef type, boolean own, List<Argument> arguments, boolean mayThrow) {}
