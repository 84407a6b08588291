/**
 * Checks sounds and pictures by their headers. The JDK's own readers need its desktop libraries,
 * which a build machine may lack, and take more than the game does.
 */
@NullMarked
package dev.kickturn.formats.internal.assets;

import org.jspecify.annotations.NullMarked;
