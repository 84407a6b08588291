/**
 * The annotation processor. It {@linkplain dev.kickturn.processor.internal.read reads} a plugin
 * into a {@linkplain dev.kickturn.processor.internal.model model}, {@linkplain
 * dev.kickturn.processor.internal.check checks} it, and {@linkplain
 * dev.kickturn.processor.internal.render renders} its code and manifest. Only {@link
 * dev.kickturn.processor.internal.clips}, the list of annotations and the catalogue of messages are
 * meant for other modules.
 */
@NullMarked
package dev.kickturn.processor;

import org.jspecify.annotations.NullMarked;
