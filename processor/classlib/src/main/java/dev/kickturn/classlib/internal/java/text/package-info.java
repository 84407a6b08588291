/**
 * Number and message formats, in the root locale and the English ones. They print, and do not
 * parse.
 */
@NullMarked
package dev.kickturn.classlib.internal.java.text;

import org.jspecify.annotations.NullMarked;
