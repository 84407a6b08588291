package dev.kickturn.samples.idle;

import dev.kickturn.AnimationSequence;
import dev.kickturn.Cue;
import dev.kickturn.SequenceHook;
import dev.kickturn.sequences.SkaterRules;
import org.jspecify.annotations.Nullable;

/** Sways while he stands and has no mood, with a fidget now and then. */
@AnimationSequence(name = "stand", clip = Clips.Path.SWAY)
@AnimationSequence(name = "look", clip = Clips.Path.LOOK_AROUND, loop = false)
@AnimationSequence(name = "stretch", clip = Clips.Path.STRETCH, loop = false)
final class Fidgets {
  private static final double PATIENCE_SECONDS = 6;

  private boolean looked;

  @SequenceHook
  @Nullable String fidget(Cue cue, Moods moods) {
    boolean standing = cue.is(SkaterRules.STANDING);
    if (moods.show(standing) || !standing) {
      return Cue.NOTHING; // So his patience starts when the mood has passed.
    }
    return switch (cue.current()) {
      case "stand" -> cue.seconds() < PATIENCE_SECONDS ? null : nextFidget();
      case "look" -> cue.seconds() < Clips.LOOK_AROUND.duration() ? "look" : null;
      case "stretch" -> cue.seconds() < Clips.STRETCH.duration() ? "stretch" : null;
      default -> null;
    };
  }

  private String nextFidget() {
    looked = !looked;
    return looked ? "look" : "stretch";
  }
}
