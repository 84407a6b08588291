package dev.kickturn.host.internal.slices.animation;

import dev.kickturn.engine.Asset;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Mask;
import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rig;
import dev.kickturn.engine.Track;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.internal.report.DrawnClip;
import dev.kickturn.host.report.Drawn;
import dev.kickturn.host.skater.Skater;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The game's player and its replacements as one masked track over the game's own pose. The track is
 * paused, because the game's rules give its time and weight afresh in each update.
 */
final class ClipLayer {
  private final Mixer mixer = new Mixer(Rig.of(SkaterRig.skeleton()));
  private @Nullable Track track;
  private @Nullable Transform board;

  /** Draws a clip that no plugin holds, at full weight. */
  void drawWhole(Skater skater, FasContent clip, double seconds) {
    draw(
        skater,
        new Cue(new HeldClip("clip", clip), new DrawnClip("", "clip", seconds, 1, false, 0)));
  }

  void draw(Skater skater, @Nullable Cue cue) {
    drawBody(skater.pose(), cue);
    board = skater.board().map(live -> cue == null ? live : moveBoard(live, cue)).orElse(null);
  }

  private void drawBody(Pose live, @Nullable Cue cue) {
    if (track != null
        && (cue == null || !track.asset().content().equals(cue.clip().content().body()))) {
      track.stop(0);
      track = null;
    }
    if (cue != null) {
      if (track == null) {
        track = start(cue.clip());
      }
      track.seek(cue.drawn().clipTime());
      track.fadeTo(cue.drawn().weight(), 0);
    }
    mixer.base().copyFrom(live);
    mixer.step(0);
  }

  Pose pose() {
    return mixer.pose();
  }

  Optional<Transform> board() {
    return Optional.ofNullable(board);
  }

  private Transform moveBoard(Transform live, Cue cue) {
    Motion clipBoard = cue.clip().content().board();
    if (clipBoard == null) {
      return live;
    }
    Drawn drawn = cue.drawn();
    Transform placement = SkaterRig.skeleton().world(pose(), SkaterRig.PLACEMENT);
    return live.towards(placement.compose(clipBoard.sample(drawn.clipTime(), 0)), drawn.weight());
  }

  /** A clip writes only the body, and never a scale. */
  private Track start(HeldClip clip) {
    JointSet body = SkaterRig.BODY;
    Track started = mixer.load(Asset.of(clip.name(), clip.content().body()));
    started.setMask(new Mask(body, body.without(clip.content().rotationOnly()), JointSet.NONE));
    started.play(0, 0, 0);
    return started;
  }
}
