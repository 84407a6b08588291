package dev.kickturn.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplicaTest extends MixerBench {
  private final Map<String, Asset> library = new HashMap<>();
  private final Mixer remote = new Mixer(Rig.flat(2));
  private final Replica replica = new Replica(remote, this::find, Set.of("server", "owner"));

  @Test
  void twoMixersStayInStepOnAStateSentOnlyAfterEachChange() {
    Random random = new Random(5);
    List<Track> tracks = IntStream.range(0, 6).mapToObj(this::load).toList();
    int moving = 0;
    for (int frame = 0; frame < 3000; frame++) {
      if (frame % 13 == 0) {
        change(tracks.get(random.nextInt(6)), random);
        replica.follow("owner", Replica.stateOf(mixer));
      }
      mixer.step(1 / 60.0);
      remote.step(1 / 60.0);

      assertThat(remote.pose().get(0)).isEqualTo(mixer.pose().get(0));
      assertThat(remote.pose().get(1)).isEqualTo(mixer.pose().get(1));
      moving += x(0) == 0 ? 0 : 1;
    }
    assertThat(moving).isGreaterThan(2000);
  }

  @Test
  void aLateStateCatchesUpByItsAge() {
    load(9).play(1, 1, 1);
    mixer.step(0.2);
    List<TrackState> sent = Replica.stateOf(mixer);
    mixer.step(0.3);

    replica.follow("server", sent);
    remote.step(0.3);

    // Half of the weight, and half a second into ten.
    assertClose(remote.pose().get(0).position().x(), 0.25);
  }

  @Test
  void onlyTheFirstTenAssetsAreFollowedButEveryTrackOfThem() {
    IntStream.range(0, 12).forEach(number -> load(number).play());
    load(0).play();

    replica.follow("owner", Replica.stateOf(mixer));

    assertThat(remote.tracks())
        .extracting(track -> track.asset().name())
        .containsExactly("0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0");
  }

  @Test
  void eachSenderKeepsItsOwnTracks() {
    load(0).play();
    replica.follow("owner", Replica.stateOf(mixer));
    replica.follow("server", Replica.stateOf(mixer));
    assertThat(remote.tracks()).hasSize(2);

    replica.follow("server", List.of());
    assertThat(remote.tracks()).hasSize(1);
  }

  @Test
  void anotherPlayersAnimationsStayLocal() {
    load(0).play();

    assertThat(replica.follow("stranger", Replica.stateOf(mixer))).isFalse();
    assertThat(remote.tracks()).isEmpty();
  }

  @Test
  void anUnknownAssetChangesNothing() {
    Track first = load(0);
    first.play();
    replica.follow("owner", Replica.stateOf(mixer));
    first.stop(0);
    play(slide(1));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> replica.follow("owner", Replica.stateOf(mixer)));
    assertThat(remote.tracks()).hasSize(1);
  }

  private static void change(Track track, Random random) {
    switch (track.isPlaying() ? random.nextInt(8) : 0) {
      case 0 -> track.play(random.nextDouble(), random.nextDouble(), random.nextDouble(-2, 2));
      case 1 -> track.stop(random.nextDouble());
      case 2 -> track.fadeTo(random.nextDouble(2), random.nextDouble());
      case 3 -> track.seek(random.nextDouble());
      case 4 -> track.setSpeed(random.nextDouble(-2, 2));
      case 5 -> track.setPriority(List.of(Priority.values()).get(random.nextInt(7)));
      case 6 -> track.setEnding(List.of(Ending.values()).get(random.nextInt(3)));
      default -> track.setMask(Mask.of(JointSet.of(random.nextInt(2))));
    }
  }

  private Track load(int number) {
    String name = Integer.toString(number);
    return mixer.load(
        library.computeIfAbsent(name, it -> Asset.of(it, slide(number + 1).content())));
  }

  private Asset find(String name) {
    if (!library.containsKey(name)) {
      throw new IllegalArgumentException("no " + name);
    }
    return library.get(name);
  }
}
