package dev.kickturn.testing;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Gives each test a {@link Playtest} with this module's plugin freshly loaded.
 *
 * <pre>{@code
 * @PluginTest
 * class StylishTest {
 *   @Test
 *   void aHighKickflipPlaysTheBigClip(Playtest game) {
 *     game.trick(Tricks.KICKFLIP, Pop.HIGH);
 *     game.assertPlayed(Clips.BIG_KICKFLIP);
 *   }
 * }
 * }</pre>
 *
 * <p>The plugin has a class loader of its own, so a test sees what it does and not its fields. An
 * error that it leaves uncaught fails the test, unless {@link Playtest#assertFailed} expects it.
 *
 * <p>With the system property {@code kickturn.engine=luau}, the tests play the exported Luau
 * instead of the classes.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@ExtendWith(PlaytestExtension.class)
public @interface PluginTest {}
