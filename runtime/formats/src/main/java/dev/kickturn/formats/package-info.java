/** What is on disk, and how faults in it are reported. */
@NullMarked
package dev.kickturn.formats;

import org.jspecify.annotations.NullMarked;
