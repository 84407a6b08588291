/** What is behind the interfaces of {@link dev.kickturn.dsl}: plain classes over capabilities. */
@ApiPackage
@NullMarked
package dev.kickturn.internal.dsl;

import dev.kickturn.internal.link.ApiPackage;
import org.jspecify.annotations.NullMarked;
