/** Reads glTF and GLB files. */
@NullMarked
package dev.kickturn.authoring.internal.importing.gltf;

import org.jspecify.annotations.NullMarked;
