/** The simulation of JSON, storage, the package's files and the data folder. */
@NullMarked
package dev.kickturn.host.internal.slices.files;

import org.jspecify.annotations.NullMarked;
