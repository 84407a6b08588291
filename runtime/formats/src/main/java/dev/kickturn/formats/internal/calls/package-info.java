/**
 * The declarations of {@link dev.kickturn.internal.calls} as plain values: how each call looks from
 * Luau. The export converts Java's values by them, and the host converts them back.
 */
@NullMarked
package dev.kickturn.formats.internal.calls;

import org.jspecify.annotations.NullMarked;
