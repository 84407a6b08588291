/** {@code plugin.yaml}: what a plugin is, what it needs and what it holds. */
@NullMarked
package dev.kickturn.formats.internal.manifest;

import org.jspecify.annotations.NullMarked;
