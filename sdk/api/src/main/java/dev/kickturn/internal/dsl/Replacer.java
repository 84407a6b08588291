package dev.kickturn.internal.dsl;

import dev.kickturn.Animation;
import dev.kickturn.Clip;
import dev.kickturn.ClipInfo;
import dev.kickturn.Log;
import dev.kickturn.Outcome;
import dev.kickturn.Pop;
import dev.kickturn.ReplaceOptions;
import java.util.ArrayList;
import java.util.List;

/** Hands a pack's replacements to the game, and warns once of each that will not play. */
final class Replacer {
  private final Animation animation;
  private final Log log;
  private final List<String> warned = new ArrayList<>();

  Replacer(Animation animation, Log log) {
    this.animation = animation;
    this.log = log;
  }

  /**
   * Returns whether the game took the clip.
   *
   * @param declaring whether the author's call led here, and gets the exception for a bad clip. On
   *     a tick it is only logged, since a slider being dragged would soon stop the plugin.
   */
  boolean install(String trick, Clip clip, ReplaceOptions options, boolean declaring) {
    Outcome outcome;
    try {
      outcome = animation.replace(trick, clip, options);
    } catch (IllegalArgumentException e) {
      if (declaring) {
        throw e;
      }
      outcome = Outcome.refused("" + e.getMessage());
    }
    if (!outcome.ok()) {
      warn(clip.name() + " does not replace " + trick + ": " + outcome.why());
    } else if (!(clip instanceof ClipInfo) && lacksTakeoff(clip)) {
      warn(noTakeoff(clip));
    }
    return outcome.ok();
  }

  void remove(String trick, Pop pop) {
    // It is refused only if another plugin has the trick, and then nothing of ours is left.
    var unused = animation.restore(trick, pop);
  }

  void warn(String text) {
    if (!warned.contains(text)) {
      warned.add(text);
      log.warn(text);
    }
  }

  static String noTakeoff(Clip clip) {
    return clip.name() + " has no takeoff mark, so it would never play in the air";
  }

  /** For a recording or a saved clip, whose facts only the game has. */
  private boolean lacksTakeoff(Clip clip) {
    try {
      return animation.info(clip).takeoff().isEmpty();
    } catch (UnsupportedOperationException olderGame) {
      return false;
    }
  }
}
