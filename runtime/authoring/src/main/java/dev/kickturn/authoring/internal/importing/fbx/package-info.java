/** Has FBX files turned into glTF, by a process of its own. */
@NullMarked
package dev.kickturn.authoring.internal.importing.fbx;

import org.jspecify.annotations.NullMarked;
