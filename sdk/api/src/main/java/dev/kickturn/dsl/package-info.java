/**
 * For what annotations cannot say, because it is decided while the plugin runs.
 *
 * <p>Ask for {@link dev.kickturn.dsl.TrickPack}, {@link dev.kickturn.dsl.Settings}, {@link
 * dev.kickturn.dsl.Emotes}, {@link dev.kickturn.dsl.Recorder}, {@link dev.kickturn.dsl.Sequences}
 * or {@link dev.kickturn.dsl.States} as for a capability. Each is a plain class over capabilities,
 * has one instance, and brings the permissions of its constructor.
 */
@NullMarked
package dev.kickturn.dsl;

import org.jspecify.annotations.NullMarked;
