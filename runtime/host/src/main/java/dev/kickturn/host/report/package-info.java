/** What a run did: each update as a value, a trace for programs, and a timeline for people. */
@NullMarked
package dev.kickturn.host.report;

import org.jspecify.annotations.NullMarked;
