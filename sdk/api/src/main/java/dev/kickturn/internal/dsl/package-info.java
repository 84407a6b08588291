/** What is behind the interfaces of {@link dev.kickturn.dsl}: plain classes over capabilities. */
@NullMarked
package dev.kickturn.internal.dsl;

import org.jspecify.annotations.NullMarked;
