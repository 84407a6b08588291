/**
 * Assimp's reader of FBX. It is native code that a bad file can crash, so it gets a process of its
 * own.
 */
@NullMarked
package dev.kickturn.fbx.internal;

import org.jspecify.annotations.NullMarked;
