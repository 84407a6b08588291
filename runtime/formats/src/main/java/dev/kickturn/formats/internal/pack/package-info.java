/** A plugin's files as a whole, in a folder, a jar or a zip. */
@NullMarked
package dev.kickturn.formats.internal.pack;

import org.jspecify.annotations.NullMarked;
