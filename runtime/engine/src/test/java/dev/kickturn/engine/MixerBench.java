package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.atX;
import static dev.kickturn.engine.Poses.filled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;

/** A mixer of two joints that notes its tracks' events. */
abstract class MixerBench {
  final Mixer mixer = new Mixer(Rig.flat(2));
  final List<String> events = new ArrayList<>();

  MixerBench() {
    mixer.addListener(
        new TrackListener() {
          @Override
          public void reached(Track track, Marker marker) {
            events.add(marker.name());
          }

          @Override
          public void looped(Track track) {
            events.add("looped");
          }

          @Override
          public void stopped(Track track) {
            events.add("stopped");
          }

          @Override
          public void ended(Track track) {
            events.add("ended");
          }
        });
  }

  /** Both joints go from x = 0 to 10. */
  static Asset slide(double seconds) {
    return Asset.of(
        "slide",
        Motion.builder().add(0, filled(2, atX(0))).add(seconds, filled(2, atX(10))).build());
  }

  /** Plays a track that holds the first joint still. */
  Track hold(Priority priority, double weight, Transform value) {
    Asset still = Asset.of("still", Motion.builder().add(0, filled(1, value)).build());
    Track track = mixer.load(still.withPriority(priority).withEnding(Ending.HOLD));
    track.play(0, weight, 1);
    return track;
  }

  Track hold(Priority priority, double weight, double x) {
    return hold(priority, weight, atX(x));
  }

  Track play(Asset asset) {
    Track track = mixer.load(asset);
    track.play(0, 1, 1);
    return track;
  }

  double x(int joint) {
    return mixer.pose().get(joint).position().x();
  }

  void assertBlendsTo(double x) {
    mixer.step(0);
    assertClose(x(0), x);
  }

  static void assertClose(double actual, double expected) {
    assertThat(actual).isCloseTo(expected, within(1e-5));
  }
}
