/**
 * Declares calls and events of the game that Kickturn lacks. Kickturn declares its own in the same
 * way.
 *
 * <pre>{@code
 * @GameApi(permission = "outfit")
 * interface Outfit {
 *   @GameCall("outfit.title") @Nullable String title(String key);
 *   @GameCall("outfit.worn") List<Worn> worn();
 *
 *   record Worn(String slot, String item, String title) {}
 * }
 * }</pre>
 *
 * <p>A handler asks for {@code Outfit} as for any capability. A record is a table, a {@code List}
 * or an array a list, and an enum a word. Nil is null where a type is nullable or boxed, and
 * otherwise the type's empty value: 0, false, no text or no items.
 */
@ApiPackage
@NullMarked
package dev.kickturn.binding;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
