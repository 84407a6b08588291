package dev.kickturn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says that the plugin's replacements are made for a goofy rider, and mirrors them for whoever
 * leads with the left foot. It applies to every {@link ReplacesTrick}, and to a trick pack's
 * packaged clips but those of {@code inStance}. It needs {@code skater.read}.
 *
 * <p>The build bakes a twin of each clip that has a takeoff mark. A twin that has played takes as
 * much memory as its clip.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface MirrorsTricks {}
