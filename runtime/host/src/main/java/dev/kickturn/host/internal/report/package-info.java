/** The values behind the public reports, a trace for programs, and a timeline for people. */
@NullMarked
package dev.kickturn.host.internal.report;

import org.jspecify.annotations.NullMarked;
