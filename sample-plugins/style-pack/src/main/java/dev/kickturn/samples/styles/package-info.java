/** Gives six tricks arms, shoulders and a head of their own. */
@NullMarked
package dev.kickturn.samples.styles;

import org.jspecify.annotations.NullMarked;
