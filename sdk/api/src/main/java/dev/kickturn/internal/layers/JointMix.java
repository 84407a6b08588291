package dev.kickturn.internal.layers;

import dev.kickturn.internal.link.Raw;
import dev.kickturn.internal.link.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the tracks on one joint come to, and that joint's part of the table for the game. */
final class JointMix {
  private static final int JOINT_BYTES = 40;
  private static final int ROTATION_AT = 12;

  final int joint;

  /** A plain list would cost the export several calls for each joint in each tick. */
  final @Nullable JointMix next;

  private final List<Meeting.Seat> seats = new ArrayList<>();
  private final List<Double> offsets = new ArrayList<>();
  private final Turn placed = new Turn();
  private final Turn added = new Turn();
  private final Object entry = Raw.newTable();
  private final Object rotation = Raw.newList();
  private final Object place = Raw.newTable();
  private final Object placedRotation = Raw.newList();
  private Meeting meeting = new Meeting(seats);
  private @Nullable Source first;
  private boolean sendsRotation;
  private boolean sendsPlace;

  /** Where in its frames a track has this joint, and what it is blended into. */
  private record Source(Meeting.Seat seat, double offset, Turn sum, @Nullable Source next) {}

  JointMix(int joint, @Nullable JointMix next) {
    this.joint = joint;
    this.next = next;
    Raw.set(place, "rotation", placedRotation);
  }

  void add(GameTrack track, double offset, boolean additive) {
    Meeting.Seat seat = new Meeting.Seat(track, additive);
    int at = 0;
    while (at < seats.size() && seats.get(at).level >= seat.level) {
      at++;
    }
    seats.add(at, seat);
    offsets.add(at, offset);
  }

  /**
   * Ends the adding. Joints with the same tracks have one meeting, so their shares are found once.
   */
  void join(List<Meeting> meetings) {
    int at = 0;
    while (at < meetings.size() && !meetings.get(at).hasJust(seats)) {
      at++;
    }
    if (at == meetings.size()) {
      meetings.add(new Meeting(seats));
    }
    meeting = meetings.get(at);
    first = null;
    for (int i = seats.size() - 1; i >= 0; i--) {
      Meeting.Seat seat = meeting.seats[i];
      first = new Source(seat, offsets.get(i), seat.additive ? added : placed, first);
    }
    seats.clear();
    offsets.clear();
  }

  /**
   * Blends the tracks, and puts the result into the game's table.
   *
   * @param callWeight by which the game will scale it
   * @param live the game's own pose, if the call's weight will not do for placed joints
   */
  void send(Object joints, double callWeight, @Nullable Object live) {
    sample();
    double placedWeight = meeting.placedWeight;
    double addedWeight = meeting.addedWeight;
    boolean places = live == null ? placedWeight >= callWeight / 2 : placedWeight > 0;
    boolean turns = addedWeight > 0 && (!places || callWeight < 1);
    if (addedWeight > 0 && addedWeight < Poser.FULL) {
      added.scale(addedWeight);
    }
    if (places) {
      if (live != null && placedWeight < Poser.FULL) {
        fadeTo(live, 1 - placedWeight);
      }
      if (addedWeight > 0) {
        placed.multiply(added); // The game's place erases its rotation.
      }
      placed.writeTo(placedRotation);
    }
    if (turns) {
      if (callWeight < 1) {
        added.scale(1 / callWeight); // The game scales it down again.
      }
      added.writeTo(rotation);
    }
    if (places != sendsPlace || turns != sendsRotation) {
      sendsPlace = places;
      sendsRotation = turns;
      Raw.set(entry, "place", places ? place : null);
      Raw.set(entry, "rotation", turns ? rotation : null);
      Raw.set(joints, Values.raw(joint), places || turns ? entry : null);
    }
  }

  /** Frames are close and have like signs, so a straight line between two is as good as the arc. */
  private void sample() {
    for (Source source = first; source != null; source = source.next) {
      double pull = source.seat.pull;
      if (pull > 0) {
        GameTrack track = source.seat.track;
        Object file = track.file;
        double from = track.before + source.offset;
        double to = track.after + source.offset;
        double far = track.between;
        double near = 1 - far;
        double x = near * Raw.readFloat(file, from) + far * Raw.readFloat(file, to);
        double y = near * Raw.readFloat(file, from + 4) + far * Raw.readFloat(file, to + 4);
        double z = near * Raw.readFloat(file, from + 8) + far * Raw.readFloat(file, to + 8);
        double w = near * Raw.readFloat(file, from + 12) + far * Raw.readFloat(file, to + 12);
        double unit = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
        double sideways = track.mirrored ? -unit : unit;
        Turn sum = source.sum;
        if (pull < 1) {
          sum.towards(x * sideways, y * sideways, z * unit, w * unit, pull);
        } else {
          sum.x = x * sideways;
          sum.y = y * sideways;
          sum.z = z * unit;
          sum.w = w * unit;
        }
      }
    }
  }

  private void fadeTo(Object live, double share) {
    double at = (double) joint * JOINT_BYTES + ROTATION_AT;
    placed.towards(
        Raw.readFloat(live, at),
        Raw.readFloat(live, at + 4),
        Raw.readFloat(live, at + 8),
        Raw.readFloat(live, at + 12),
        share);
  }
}
