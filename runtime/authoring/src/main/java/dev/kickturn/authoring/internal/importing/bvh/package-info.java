/** Reads Biovision hierarchy files. */
@NullMarked
package dev.kickturn.authoring.internal.importing.bvh;

import org.jspecify.annotations.NullMarked;
