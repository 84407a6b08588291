package dev.kickturn.internal.layers;

import dev.kickturn.Log;
import dev.kickturn.binding.Buffer;
import dev.kickturn.internal.calls.HostCalls;
import dev.kickturn.internal.calls.LayerCalls;
import dev.kickturn.internal.calls.LifecycleCalls;
import dev.kickturn.internal.calls.TimeCalls;
import dev.kickturn.layers.Animator;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Posture;
import dev.kickturn.layers.Track;
import java.util.ArrayList;
import java.util.List;

/** {@link Animator}: it keeps the tracks, advances them, and has them drawn. */
public final class GameAnimator implements Animator {
  /** The first tick takes no time, and a track that starts in it must still begin to show. */
  private static final double LEAST_STEP = 1e-12;

  private static final int MOST_TRACKS = 64;

  private final LayerCalls game;
  private final HostCalls host;
  private final Poser poser;
  private final List<Frames> loaded = new ArrayList<>();

  /** Replaced and never changed, so that a handler may start and stop tracks during a tick. */
  private GameTrack[] tracks = {};

  private boolean arranged = true;
  private int started;

  public GameAnimator(
      LayerCalls game, LifecycleCalls events, TimeCalls time, HostCalls host, Log log) {
    this.game = game;
    this.host = host;
    poser = new Poser(game, log);
    // By then all other tick handlers have been added, so this one comes last.
    time.after(0, () -> events.onTick(this::tick));
  }

  @Override
  public GameTrack play(Layer layer) {
    return start(new GameTrack(this, framesOf((FileLayer) layer), ++started));
  }

  @Override
  public Posture posture() {
    return start(new GamePosture(this, game, ++started));
  }

  @Override
  public List<Track> tracks() {
    return List.of(tracks);
  }

  @Override
  public void stopAll(double seconds) {
    for (GameTrack track : tracks) {
      track.stop(seconds);
    }
  }

  /** Says that the tracks meet on other joints, or in another order, than before. */
  void rearrange() {
    arranged = false;
  }

  void remove(GameTrack ended) {
    GameTrack[] rest = new GameTrack[tracks.length - 1];
    int kept = 0;
    for (GameTrack track : tracks) {
      if (track.serial != ended.serial) {
        rest[kept++] = track;
      }
    }
    tracks = rest;
    rearrange();
  }

  private <T extends GameTrack> T start(T track) {
    if (tracks.length == MOST_TRACKS) {
      throw new IllegalStateException(
          MOST_TRACKS
              + " tracks are playing already. Stop a track before you play its layer again.");
    }
    GameTrack[] more = new GameTrack[tracks.length + 1];
    System.arraycopy(tracks, 0, more, 0, tracks.length);
    more[tracks.length] = track;
    tracks = more;
    rearrange();
    return track;
  }

  private Frames framesOf(FileLayer layer) {
    for (Frames frames : loaded) {
      if (frames.layer.name().equals(layer.name())) {
        return frames;
      }
    }
    Buffer file = game.read(layer.name());
    if (file == null) {
      throw new IllegalArgumentException("the package has no " + layer.name());
    }
    loaded.add(new Frames(layer, file));
    return loaded.get(loaded.size() - 1);
  }

  private void tick(double millis) {
    if (tracks.length == 0 && arranged) {
      return;
    }
    for (GameTrack track : tracks) {
      track.advance(Math.max(millis / 1000, LEAST_STEP));
    }
    if (!arranged) {
      arranged = true;
      poser.arrange(tracks);
    }
    for (GameTrack track : tracks) {
      track.findFrames();
    }
    if (poser.draw() && host.isWatching()) {
      showTracks();
    }
  }

  private void showTracks() {
    HostCalls.TrackData[] shown = new HostCalls.TrackData[tracks.length];
    for (int i = 0; i < shown.length; i++) {
      GameTrack track = tracks[i];
      shown[i] =
          new HostCalls.TrackData(
              track.serial,
              track.frames.layer.name(),
              track.time(),
              track.isShown ? track.weight : 0,
              track.mirrored);
    }
    host.showTracks(shown);
  }
}
