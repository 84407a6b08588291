/** Measurements. Speed is always a ratio of two programs in one run. */
@NullMarked
package dev.kickturn.benchmarks;

import org.jspecify.annotations.NullMarked;
