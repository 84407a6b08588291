package dev.kickturn.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrackTest extends MixerBench {
  private static final List<Marker> ABC =
      List.of(Marker.event(1, "c", ""), Marker.event(0, "a", ""), Marker.key(0.5, "b"));

  @Test
  void r9PlayingFadesIn() {
    Track track = mixer.load(slide(1));
    track.play();
    mixer.step(0.05);

    assertClose(track.weight(), 0.5);
    assertClose(track.time(), 0.05);
    assertClose(x(0), 0.25);
  }

  @Test
  void r10StoppingTakesItsTimeWhateverTheWeight() {
    Track track = hold(Priority.ACTION, 0.5, 1);
    track.stop(2);
    assertThat(events).containsExactly("stopped");
    assertThat(track.isPlaying()).isFalse();

    mixer.step(1);
    assertClose(track.weight(), 0.25);
    assertThat(mixer.tracks()).containsExactly(track);

    mixer.step(1);
    assertThat(track.weight()).isZero();
    assertThat(events).containsExactly("stopped", "ended");
    assertThat(mixer.tracks()).isEmpty();
  }

  @Test
  void r11ALoopWraps() {
    Track track = play(slide(2).withEnding(Ending.LOOP));
    track.setSpeed(1.5);
    mixer.step(1.5);

    assertClose(track.time(), 0.25);
    assertThat(events).containsExactly("looped");
  }

  @Test
  void r12AReversedLoopWrapsToItsEnd() {
    Track track = play(slide(2).withEnding(Ending.LOOP));
    track.seek(0.25);
    track.setSpeed(-1);
    mixer.step(0.5);

    assertClose(track.time(), 1.75);
  }

  @Test
  void r13OneStepPassesAMarkerInEveryLap() {
    Track track =
        play(slide(1).withEnding(Ending.LOOP).withMarkers(List.of(Marker.event(0.5, "m", ""))));
    mixer.step(2.6);

    assertThat(events).containsExactly("m", "looped", "m", "looped", "m");
    assertClose(track.time(), 0.6);
  }

  @Test
  void r14AtItsEndATrackHoldsAndFadesOut() {
    Track track = play(slide(1));
    mixer.step(1.15);

    assertThat(events).containsExactly("stopped");
    assertClose(track.time(), 1);
    assertClose(track.weight(), 0.5);
  }

  @Test
  void theFadeAtTheEndIsASetting() {
    mixer.setEndFade(0);
    play(slide(1));
    mixer.step(1);

    assertThat(events).containsExactly("stopped", "ended");
  }

  @Test
  void eachLapIncludesItsStartAndNoMarkerComesTwice() {
    play(slide(1).withEnding(Ending.LOOP).withMarkers(ABC));
    for (int i = 0; i < 5; i++) {
      mixer.step(0.25);
    }

    assertThat(events).containsExactly("a", "b", "c", "looped", "a");
  }

  @Test
  void aNegativeSpeedStartsAtTheEndAndPassesTheMarkersBackwards() {
    mixer.load(slide(1).withMarkers(ABC)).play(0, 1, -2);
    mixer.step(0.5);

    assertThat(events).containsExactly("c", "b", "a", "stopped");
  }

  @Test
  void seekingPassesNoMarkerAndNeedsAPlayingTrack() {
    Track track = mixer.load(slide(1).withMarkers(ABC));
    assertThatIllegalStateException().isThrownBy(() -> track.seek(0.5));

    track.play();
    track.seek(0.5);
    mixer.step(0.1);

    assertThat(events).isEmpty();
    assertClose(track.time(), 0.6);
  }

  @Test
  void aMarkerHandsOverItsValueAndAKeyHasItsTime() {
    Asset asset =
        slide(1)
            .withMarkers(
                List.of(
                    Marker.event(0.2, "foot", "left"),
                    Marker.event(0.2, "foot", "right"),
                    Marker.key(0.7, "foot"),
                    Marker.key(0.4, "foot")));
    List<String> feet = new ArrayList<>();
    play(asset).onMarker("foot", feet::add);
    mixer.step(1);

    assertThat(feet).containsExactly("left", "right");
    assertThat(asset.timeOfKey("foot")).isEqualTo(0.4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> asset.timeOfKey("hand"))
        .withMessageContaining("\"hand\"");
  }

  @Test
  void aStoppedTrackIgnoresFadesUntilItPlaysAgain() {
    Track track = play(slide(10));
    track.stop(1);
    track.stop(0);
    track.fadeTo(1, 0);
    mixer.step(0.5);
    assertClose(track.weight(), 0.5);
    assertClose(track.time(), 0.5);

    track.play(1, 1, 1);
    mixer.step(0.25);
    assertClose(track.weight(), 0.25);
    assertClose(track.time(), 0.25);
    assertThat(events).containsExactly("stopped");
  }

  @Test
  void aFadeIgnoresTheSpeed() {
    Track track = play(slide(10));
    track.setSpeed(0);
    track.fadeTo(3, 1);
    mixer.step(0.5);

    assertClose(track.weight(), 2);
    assertThat(track.targetWeight()).isEqualTo(3);
    assertThat(track.time()).isZero();
  }

  @Test
  void aLoopThatIsSwitchedOffFinishesItsPass() {
    Track track = play(slide(1).withEnding(Ending.LOOP));
    mixer.step(1.5);
    track.setEnding(Ending.STOP);
    mixer.step(0.4);
    assertThat(track.isPlaying()).isTrue();

    mixer.step(0.1);
    assertThat(events).containsExactly("looped", "stopped");
  }

  @Test
  void aListenerMayEndItsTrackAndStartAnotherInMidStep() {
    Track next = play(slide(2));
    next.stop(0);
    Track first = play(slide(1).withEnding(Ending.LOOP).withMarkers(ABC));
    next.play(0, 1, 1);
    first.onMarker(
        "a",
        value -> {
          first.stop(0);
          next.play(0, 1, 1);
        });
    events.clear();
    mixer.step(5);

    assertThat(events).containsExactly("stopped", "ended", "a");
    assertThat(next.time()).isZero();
  }

  @Test
  void aTrackThatIsPausedAtAMarkerStaysThere() {
    Track track =
        play(
            slide(1)
                .withMarkers(
                    List.of(
                        Marker.event(0.5, "hold", ""),
                        Marker.key(0.5, "same"),
                        Marker.key(0.7, "later"))));
    track.onMarker("hold", value -> track.setSpeed(0));
    mixer.step(2);

    assertThat(events).containsExactly("hold", "same");
    assertClose(x(0), 5);
  }

  @Test
  void aTrackThatRestartsWhenItIsCutPlaysOn() {
    Track track = play(slide(1));
    track.addListener(
        new TrackListener() {
          @Override
          public void ended(Track same) {
            same.play(0, 1, 1);
          }
        });
    track.cut();

    assertThat(track.weight()).isOne();
  }

  @Test
  void aLoopOfNoLengthHoldsItsPose() {
    Track track = hold(Priority.ACTION, 1, 7);
    track.setEnding(Ending.LOOP);
    mixer.step(100);

    assertClose(x(0), 7);
    assertThat(events).isEmpty();
  }

  @Test
  void aStepWithNoJointStopsEveryTrack() {
    Track track = play(slide(1));
    mixer.setRig(Rig.of(List.of()));
    assertThat(track.isPlaying()).isTrue();

    mixer.step(0.1);

    assertThat(events).containsExactly("stopped", "ended");
  }

  @Test
  void badNumbersAreRefusedBeforeAnythingChanges() {
    Track track = mixer.load(slide(1));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> track.play(-1, 1, 1))
        .withMessageContaining("-1.0");
    assertThatIllegalArgumentException().isThrownBy(() -> track.play(0, Double.NaN, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> track.play(0, 1, Double.POSITIVE_INFINITY));
    assertThatIllegalArgumentException().isThrownBy(() -> mixer.step(-0.1));
    assertThat(mixer.tracks()).isEmpty();
  }
}
