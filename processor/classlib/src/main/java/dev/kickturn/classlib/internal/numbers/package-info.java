/** Parsing, formatting and careful arithmetic, for the stand-ins that need them. */
@NullMarked
package dev.kickturn.classlib.internal.numbers;

import org.jspecify.annotations.NullMarked;
