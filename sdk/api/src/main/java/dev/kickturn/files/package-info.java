/** Files: those that a plugin ships, and those that it writes. */
@ApiPackage
@NullMarked
package dev.kickturn.files;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
