/**
 * Animation by request: code sets one number, and late in the frame its name and some letters
 * choose a clip through a {@link dev.kickturn.sequences.Selector}.
 *
 * <p>{@link dev.kickturn.states.StateMachine} is the mechanism, and {@link
 * dev.kickturn.states.BugFables} a preset of it. A plugin asks for {@link dev.kickturn.dsl.States}.
 */
@ApiPackage
@NullMarked
package dev.kickturn.states;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
