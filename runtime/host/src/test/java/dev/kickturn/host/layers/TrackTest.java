package dev.kickturn.host.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.layers.Ending;
import dev.kickturn.layers.Layer;
import dev.kickturn.layers.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A track's clock and weight. The first six are the mixer's worked examples. */
class TrackTest extends LayerBench {
  private final List<String> heard = new ArrayList<>();

  @Test
  void itFadesInOverATenthOfASecond() {
    Track track = play(turning(1, 10));
    tick(0.05);

    assertAt(track, 0.05, 0.5);
    assertNextDrawn(HAND, 0.25);
  }

  @Test
  void stoppingFadesFromTheWeightThatItHas() {
    Track track = play(turning(10, 10)).fadeIn(0).weight(0.5);
    track.stop(2);
    assertThat(heard).containsExactly("stop");

    step(1);
    assertAt(track, 1, 0.25);
    step(1);
    assertAt(track, 2, 0);
    assertThat(heard).containsExactly("stop", "end");
    assertThat(animator.tracks()).isEmpty();
  }

  @Test
  void aLoopWrapsAtItsSpeed() {
    Track track = play(turning(2, 10)).loop().speed(1.5);
    step(1.5);

    assertAt(track, 0.25, 1);
    assertThat(heard).containsExactly("loop");
  }

  @Test
  void aLoopWrapsBackwards() {
    Track track = play(turning(2, 10)).loop().seek(0.25).speed(-1);
    step(0.5);

    assertAt(track, 1.75, 1);
  }

  @Test
  void oneLongTickAnnouncesEveryMarkerAndLap() {
    Track track =
        play(turning(1, 10, new Layer.Marker("step", 0.5)))
            .loop()
            .onMarker("step", () -> heard.add("step"));
    step(2.6);

    assertAt(track, 0.6, 1);
    assertThat(heard).containsExactly("step", "loop", "step", "loop", "step");
  }

  @Test
  void theFadeOutBeginsAtTheEndItself() {
    Track track = play(turning(1, 10)).fadeIn(0);
    step(1.15);

    assertAt(track, 1, 0.5);
    assertThat(heard).containsExactly("stop");
  }

  @Test
  void aNewTrackRunsBackwardsFromItsEndAndAHeldOneStays() {
    Track track = play(turning(1, 10)).speed(-1).ending(Ending.HOLD);
    step(0.25);
    assertAt(track, 0.75, 1);

    step(5);
    assertAt(track, 0, 1);
    assertThat(track.isPlaying()).isTrue();
  }

  @Test
  void aMarkerAtTheStartIsAnnouncedAndAPauseInAHandlerHoldsThere() {
    Track track = play(turning(1, 10, new Layer.Marker("go", 0), new Layer.Marker("wait", 0.3)));
    track.onMarker("go", () -> heard.add("go")).onMarker("wait", () -> track.speed(0));
    step(0.9);

    assertAt(track, 0.3, 1);
    assertThat(heard).containsExactly("go");
  }

  @Test
  void aCrossFadeNeverLetsTheGamesPoseThrough() {
    Layer second = holding(false, 60, HAND);
    Track first = play(holding(false, 20, HAND)).fadeIn(0);
    first.crossFadeTo(second, 0.4);
    tick(0.1);

    assertNextDrawn(HAND, 30);
    assertThat(last.layers())
        .extracting(DrawnLayer::layer)
        .containsExactly("clips/2.layer", "clips/1.layer");
  }

  @Test
  void badArgumentsAndAFloodOfTracksAreNamed() {
    Layer layer = turning(1, 10);
    Track track = play(layer);

    assertThatThrownBy(() -> track.weight(-1)).hasMessageContaining("a weight");
    assertThatThrownBy(() -> track.speed(Double.NaN)).hasMessageContaining("a speed");
    assertThatThrownBy(() -> track.onMarker("step", () -> {}))
        .hasMessageContaining("no marker \"step\"");
    assertThatThrownBy(() -> IntStream.range(0, 64).forEach(i -> animator.play(layer)))
        .hasMessageContaining("64 tracks");
  }

  private Track play(Layer layer) {
    load();
    return animator
        .play(layer)
        .onStop(() -> heard.add("stop"))
        .onEnd(() -> heard.add("end"))
        .onLoop(() -> heard.add("loop"));
  }

  /** One tick of any length. */
  private void step(double seconds) {
    simulation.host().update(simulation.now(), seconds);
  }

  private static void assertAt(Track track, double time, double weight) {
    assertThat(track.time()).isCloseTo(time, within(1e-9));
    assertThat(track.weight()).isCloseTo(weight, within(1e-9));
  }
}
