/**
 * Streams. Each stage pulls one item at a time from the one before, and the primitive streams share
 * the same stages by passing their numbers unboxed.
 */
@NullMarked
package dev.kickturn.classlib.internal.streams;

import org.jspecify.annotations.NullMarked;
