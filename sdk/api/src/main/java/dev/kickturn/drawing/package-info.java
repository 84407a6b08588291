/** What {@link dev.kickturn.events.Draw} draws with. */
@ApiPackage
@NullMarked
package dev.kickturn.drawing;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
