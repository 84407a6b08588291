package dev.kickturn.classlib.internal.regex;

/**
 * A pattern's program.
 *
 * @param code numbers, each followed by a comma: the flags, the counts of groups and of registers,
 *     and then the instructions of {@link Op}
 * @param names each group's name, which may be empty, after a comma
 * @param tables a bit for each of {@link Op}'s Unicode tables that it reads
 */
public record Compiled(String code, String names, int tables) {}
