/** The standard charsets, for String's bytes. */
@NullMarked
package dev.kickturn.classlib.internal.java.nio.charset;

import org.jspecify.annotations.NullMarked;
