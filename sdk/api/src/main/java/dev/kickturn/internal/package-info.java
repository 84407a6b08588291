/**
 * The capabilities that add behaviour, written once over the game's {@linkplain
 * dev.kickturn.internal.calls calls} so that the JVM and the exported Luau run the same code.
 *
 * <p>Not for plugin authors. Generated code calls it, so a member that is public here stays.
 */
@ApiPackage
@NullMarked
package dev.kickturn.internal;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
