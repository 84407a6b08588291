package dev.kickturn.internal.layers;

import java.util.List;

/** The tracks that meet on some joints, and the share that each gets there. */
final class Meeting {
  /** The highest level comes first, and within a level the order of starting. */
  final Seat[] seats;

  double placedWeight;
  double addedWeight;

  /** One track at a meeting. */
  static final class Seat {
    final GameTrack track;
    final boolean additive;

    /**
     * Of one priority, additive tracks come first, so that only higher overrides take from them.
     */
    final int level;

    /** How far it pulls what the seats of its kind before it have come to: 1 for the first. */
    double pull;

    Seat(GameTrack track, boolean additive) {
      this.track = track;
      this.additive = additive;
      level = 2 * track.rank + (additive ? 1 : 0);
    }
  }

  Meeting(List<Seat> seats) {
    this.seats = seats.toArray(new Seat[0]);
  }

  boolean hasJust(List<Seat> others) {
    boolean same = seats.length == others.size();
    for (int i = 0; same && i < seats.length; i++) {
      same =
          seats[i].track.serial == others.get(i).track.serial
              && seats[i].level == others.get(i).level;
    }
    return same;
  }

  void share() {
    placedWeight = 0;
    addedWeight = 0;
    int start = 0;
    while (start < seats.length) {
      Seat first = seats[start];
      double wanted = 0;
      int end = start;
      for (; end < seats.length && seats[end].level == first.level; end++) {
        wanted += seats[end].track.weight;
      }
      double left = 1 - placedWeight - (first.additive ? addedWeight : 0);
      double granted = left <= 0 ? 0 : wanted <= left ? 1 : left / wanted;
      for (; start < end; start++) {
        give(seats[start], granted);
      }
    }
  }

  private void give(Seat seat, double granted) {
    double share = seat.track.weight * granted;
    if (seat.additive) {
      addedWeight += share;
    } else {
      placedWeight += share;
    }
    seat.pull = share == 0 ? 0 : share / (seat.additive ? addedWeight : placedWeight);
  }
}
