package dev.kickturn.luau.internal.optimise;

import java.util.function.Consumer;

/**
 * Asks for listings of methods as they go through the passes.
 *
 * @param filter a part of {@code com.example.Class.method}
 * @param out gets a heading, such as {@code Main.sum after inline}, with the listing below it
 */
public record Dump(String filter, Consumer<String> out) {}
