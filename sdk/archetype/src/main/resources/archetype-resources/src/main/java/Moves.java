package ${package};

import dev.kickturn.Animation;
import dev.kickturn.Log;
import dev.kickturn.OnKey;
import dev.kickturn.ReplacesTrick;
import dev.kickturn.Tricks;
import dev.kickturn.layers.Animator;

/** Any class with one of Kickturn's annotations is part of the plugin. */
@ReplacesTrick(trick = Tricks.KICKFLIP, clip = Clips.Path.SPIN)
final class Moves {
  /** A handler asks for what it needs, and the plugin's permissions follow from that. */
  @OnKey("F5")
  void spin(Animation animation, Log log) {
    animation.play(Clips.SPIN).ifRefused(log::warn);
  }

  @OnKey("F9")
  void wave(Animator animator) {
    animator.play(Layers.WAVE);
  }
}
