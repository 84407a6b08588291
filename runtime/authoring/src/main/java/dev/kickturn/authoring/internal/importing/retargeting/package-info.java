/** Poses the skater like a take whose joints are matched. */
@NullMarked
package dev.kickturn.authoring.internal.importing.retargeting;

import org.jspecify.annotations.NullMarked;
