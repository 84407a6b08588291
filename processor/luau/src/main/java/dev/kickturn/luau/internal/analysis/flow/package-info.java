/**
 * A second, finer look at a plugin that would be refused for a library's sake. It finds the
 * branches of libraries that none of the plugin's objects can take.
 */
@NullMarked
package dev.kickturn.luau.internal.analysis.flow;

import org.jspecify.annotations.NullMarked;
