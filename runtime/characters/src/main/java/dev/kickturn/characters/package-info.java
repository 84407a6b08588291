/**
 * Sequences and states in a JVM game. {@link dev.kickturn.characters.MixerStage} shows one
 * character's choices on a mixer, and {@link dev.kickturn.characters.Cast} merges the characters
 * and rules of several mods. Nothing here is for sharing between threads.
 */
@NullMarked
package dev.kickturn.characters;

import org.jspecify.annotations.NullMarked;
