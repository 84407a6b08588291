/**
 * For what annotations cannot say, because it is decided while the plugin runs.
 *
 * <p>Ask for {@link dev.kickturn.dsl.TrickPack}, {@link dev.kickturn.dsl.Settings}, {@link
 * dev.kickturn.dsl.Emotes}, {@link dev.kickturn.dsl.Recorder}, {@link dev.kickturn.dsl.Sequences}
 * or {@link dev.kickturn.dsl.States} as for a capability. Each has one instance, and brings the
 * permissions of the capabilities that it uses. Only Kickturn implements these interfaces, so they
 * may gain methods.
 */
@ApiPackage
@NullMarked
package dev.kickturn.dsl;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
