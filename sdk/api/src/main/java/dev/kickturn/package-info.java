/**
 * What a plugin is written with.
 *
 * <p>One Maven module is one plugin. Every class that carries one of these annotations is part of
 * it and gets one instance. Code reaches the game through <em>capabilities</em> such as {@link
 * dev.kickturn.Animation} and {@link dev.kickturn.Log}: name one as a parameter of a constructor or
 * handler, in any order, and the plugin asks for the permission that it needs. A parameter may also
 * be another class of the plugin.
 *
 * <p>Every time is in seconds, and text limits count UTF-8 bytes. A call that the game may turn
 * down returns an {@link dev.kickturn.Outcome}; a bad argument throws {@link
 * java.lang.IllegalArgumentException}. All plugins run on one thread. Only Kickturn implements the
 * interfaces in this package, so they may gain methods. Its enums may gain constants.
 */
@ApiPackage
@NullMarked
package dev.kickturn;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
