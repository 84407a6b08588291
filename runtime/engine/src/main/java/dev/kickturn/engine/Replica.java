package dev.kickturn.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Makes a mixer follow another one, as on a second computer. Between two states it runs by itself,
 * so one must be sent only when a track is started or changed. Its own tracks are left alone.
 */
public final class Replica {
  /**
   * How many different assets of one sender are followed at once, in up to 256 tracks. Those
   * started later stay local.
   */
  public static final int MOST_ASSETS = 10;

  private static final int MOST_TRACKS = 256;

  private final Mixer mixer;
  private final Function<String, Asset> assets;
  private final Set<String> senders;
  private final Map<String, Map<Long, Track>> bySender = new HashMap<>();

  /**
   * Follows on this mixer, which the game steps as any other.
   *
   * @param assets finds an asset by its name, or throws
   * @param senders who may animate this rig for others: the server, and the player whose character
   *     it is
   */
  public Replica(Mixer mixer, Function<String, Asset> assets, Set<String> senders) {
    this.mixer = mixer;
    this.assets = assets;
    this.senders = Set.copyOf(senders);
  }

  /** What to send of a mixer. */
  public static List<TrackState> stateOf(Mixer original) {
    return withinLimit(original.tracks().stream().map(Track::state).toList());
  }

  /**
   * Takes over a state. To make up for its age, step the mixer by that. If an asset cannot be
   * loaded, nothing changes.
   *
   * @return false, with nothing changed, if this sender may not animate the rig
   */
  public boolean follow(String sender, List<TrackState> state) {
    if (!senders.contains(sender)) {
      return false;
    }
    Map<Long, Track> followed = bySender.getOrDefault(sender, Map.of());
    List<TrackState> wanted = withinLimit(state);
    Map<Long, Track> next = new HashMap<>();
    List<Track> tracks = new ArrayList<>();
    for (TrackState one : wanted) {
      Track known = followed.get(one.id());
      boolean same = known != null && known.asset().name().equals(one.asset());
      tracks.add(
          next.computeIfAbsent(
              one.id(), id -> same ? known : mixer.load(assets.apply(one.asset()))));
    }
    followed.values().stream().filter(track -> !tracks.contains(track)).forEach(Track::cut);
    bySender.put(sender, next);
    for (int i = 0; i < tracks.size(); i++) {
      tracks.get(i).restore(wanted.get(i));
    }
    return true;
  }

  private static List<TrackState> withinLimit(List<TrackState> tracks) {
    Set<String> names = new HashSet<>();
    List<TrackState> kept = new ArrayList<>();
    for (TrackState track : tracks) {
      if (kept.size() == MOST_TRACKS) {
        break;
      }
      if (names.size() < MOST_ASSETS || names.contains(track.asset())) {
        names.add(track.asset());
        kept.add(track);
      }
    }
    return List.copyOf(kept);
  }
}
