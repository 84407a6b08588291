/** Finds and reads the classes that a plugin can use. */
@NullMarked
package dev.kickturn.luau.internal.analysis.classes;

import org.jspecify.annotations.NullMarked;
