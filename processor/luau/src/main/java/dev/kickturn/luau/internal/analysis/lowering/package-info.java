/** Rewrites bytecode before the analysis sees it. */
@NullMarked
package dev.kickturn.luau.internal.analysis.lowering;

import org.jspecify.annotations.NullMarked;
