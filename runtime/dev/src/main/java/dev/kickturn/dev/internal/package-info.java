/** The server behind the live page: it watches a project, builds it and plays its plugins. */
@NullMarked
package dev.kickturn.dev.internal;

import org.jspecify.annotations.NullMarked;
