/** Reading and changing single joints. */
@ApiPackage
@NullMarked
package dev.kickturn.posing;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
