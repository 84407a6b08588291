/**
 * Reads YAML that people type. Each value knows its line, a number may be quoted, keys and choices
 * match in any letter case, and every mistake is an {@link
 * dev.kickturn.formats.InvalidInputException} that names the line and the cause. What Kickturn
 * itself writes goes through {@code GeneratedYaml}.
 */
@NullMarked
package dev.kickturn.formats.internal.yaml;

import org.jspecify.annotations.NullMarked;
