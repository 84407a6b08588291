package dev.kickturn;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets a method overrule the choice of an {@link AnimationSequence}, on every tick and after the
 * plugin's timers, event handlers and {@link OnTick} handlers. It asks for the {@link Cue}, beside
 * any capabilities, and may {@linkplain Cue#choose choose} a sequence. If it does not, the choice
 * is left to others.
 *
 * <p>Hooks run in the order of their class's qualified name, then their own name, until one
 * chooses. In its older form a hook returns a sequence's name, {@link Cue#NOTHING}, or null to make
 * no choice.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface SequenceHook {}
