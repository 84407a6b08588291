package dev.kickturn.samples.idle;

import dev.kickturn.AnimationSequence;
import dev.kickturn.Cue;
import dev.kickturn.SequenceHook;
import dev.kickturn.sequences.SkaterRules;

/** Sways while he stands and has no mood, with a fidget now and then. */
@AnimationSequence(name = "stand", clip = Clips.Path.SWAY)
@AnimationSequence(name = "look", clip = Clips.Path.LOOK_AROUND, loop = false)
@AnimationSequence(name = "stretch", clip = Clips.Path.STRETCH, loop = false)
final class Fidgets {
  private static final double PATIENCE_SECONDS = 6;

  private boolean looked;

  @SequenceHook
  void fidget(Cue cue, Moods moods) {
    boolean standing = cue.holds(SkaterRules.STANDING);
    if (moods.show(standing) || !standing) {
      cue.chooseNothing(); // So his patience starts when the mood has passed.
    } else if (cue.current().equals("stand") && cue.seconds() >= PATIENCE_SECONDS) {
      cue.choose(nextFidget());
    } else if (cue.seconds() < lengthOfFidget(cue.current())) {
      cue.choose(cue.current());
    }
  }

  private static double lengthOfFidget(String name) {
    return switch (name) {
      case "look" -> Clips.LOOK_AROUND.duration();
      case "stretch" -> Clips.STRETCH.duration();
      default -> 0;
    };
  }

  private String nextFidget() {
    looked = !looked;
    return looked ? "look" : "stretch";
  }
}
