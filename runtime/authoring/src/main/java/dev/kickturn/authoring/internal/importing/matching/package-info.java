/** Finds which joint of a take each of the skater's bones follows. */
@NullMarked
package dev.kickturn.authoring.internal.importing.matching;

import org.jspecify.annotations.NullMarked;
