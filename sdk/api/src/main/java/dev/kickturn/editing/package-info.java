/** Reading, editing and mirroring clips while a plugin runs. */
@ApiPackage
@NullMarked
package dev.kickturn.editing;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
