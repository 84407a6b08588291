/**
 * What generated bindings are made of.
 *
 * <p>A <em>raw</em> value is one of Luau's, held as an Object. In the export it is that very value.
 * On the JVM it is null, a Boolean, a Number, a String, a {@link dev.kickturn.Vector}, a byte array
 * for a buffer, a List or Map for a table, a {@link dev.kickturn.internal.link.Callback} or a
 * {@link dev.kickturn.internal.link.GameObject}. So the host is given the same by both engines, and
 * never sees a declaration.
 */
@ApiPackage
@NullMarked
package dev.kickturn.internal.link;

import org.jspecify.annotations.NullMarked;
