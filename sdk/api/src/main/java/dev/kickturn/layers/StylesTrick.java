package dev.kickturn.layers;

import dev.kickturn.Pop;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lays a layer over one of the game's own tricks. The part between the layer's marks is stretched
 * to the jump, and the rest plays while it fades out after the landing.
 *
 * <pre>{@code
 * @StylesTrick(trick = Tricks.KICKFLIP, layer = Layers.Path.ARMS_OUT)
 * final class Style {}
 * }</pre>
 *
 * <p>It is one of the plugin's {@link Styles}, and so is mirrored and weighted as they are.
 */
@Documented
@Repeatable(StylesTrick.List.class)
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface StylesTrick {
  /** The game's name for the trick, usually one of {@link dev.kickturn.Tricks}. */
  String trick();

  /** A constant of {@code Layers.Path}. The layer needs a takeoff mark. */
  String layer();

  /** The jumps that it is for. A layer for the exact pop beats one for any pop. */
  Pop pop() default Pop.ANY;

  /** Holds repeated annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The styles, in the order written. */
    StylesTrick[] value();
  }
}
