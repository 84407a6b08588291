package dev.kickturn.luau.internal;

/**
 * How a plugin is compiled.
 *
 * @param minify whether the output goes without names and layout
 */
public record ExportOptions(boolean minify) {
  public static final ExportOptions DEFAULT = new ExportOptions(false);
}
