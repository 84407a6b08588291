/** Turns a checked model into text. The same model always gives the same text. */
@NullMarked
package dev.kickturn.processor.internal.render;

import org.jspecify.annotations.NullMarked;
