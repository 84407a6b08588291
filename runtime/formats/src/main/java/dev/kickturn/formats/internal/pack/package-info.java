/** Reads a plugin's files, from a folder, a jar or a zip, and admits them as the game does. */
@NullMarked
package dev.kickturn.formats.internal.pack;

import org.jspecify.annotations.NullMarked;
