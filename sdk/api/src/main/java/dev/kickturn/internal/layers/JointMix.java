package dev.kickturn.internal.layers;

import dev.kickturn.internal.link.Raw;
import dev.kickturn.internal.link.Values;
import org.jspecify.annotations.Nullable;

/** The tracks that meet on one joint, and what they come to. */
@SuppressWarnings("ReferenceEquality") // The links are a list's own nodes.
final class JointMix {
  final int joint;
  final Turn placed = new Turn();
  final Turn added = new Turn();

  /** The joint's part of the table for the game. */
  private final Object entry = Raw.newTable();

  private final Object rotation = Raw.newList();
  private final Object place = Raw.newTable();
  private final Object placedRotation = Raw.newList();
  private boolean sendsRotation;
  private boolean sendsPlace;
  private @Nullable Link first;

  /**
   * One track on this joint. The list has the highest level first, and then the order of starting.
   */
  private static final class Link {
    final GameTrack track;
    final double offset;
    final boolean additive;

    /**
     * Of one priority, additive tracks come first, so that only higher overrides take from them.
     */
    final int level;

    @Nullable Link next;

    Link(GameTrack track, double offset, boolean additive) {
      this.track = track;
      this.offset = offset;
      this.additive = additive;
      level = 2 * track.rank + (additive ? 1 : 0);
    }
  }

  JointMix(int joint) {
    this.joint = joint;
    Raw.set(place, "rotation", placedRotation);
  }

  void clear() {
    first = null;
  }

  void add(GameTrack track, double offset, boolean additive) {
    Link link = new Link(track, offset, additive);
    Link before = null;
    link.next = first;
    while (link.next != null && link.next.level >= link.level) {
      before = link.next;
      link.next = before.next;
    }
    if (before == null) {
      first = link;
    } else {
      before.next = link;
    }
  }

  void blend() {
    placed.weight = 0;
    added.weight = 0;
    double placedLeft = 1;
    double addedLeft = 1;
    Link link = first;
    while (link != null) {
      double wanted = link.track.weight;
      Link end = link.next;
      for (; end != null && end.level == link.level; end = end.next) {
        wanted += end.track.weight;
      }
      Turn sum = link.additive ? added : placed;
      double left = link.additive ? addedLeft : placedLeft;
      double granted = wanted < left ? wanted : left;
      if (granted > 0) {
        addedLeft -= granted;
        placedLeft -= link.additive ? 0 : granted;
        for (; link != null && link != end; link = link.next) {
          foldIn(link, link.track.weight * granted / wanted, sum);
        }
      }
      link = end;
    }
    if (added.weight > 0 && added.weight < Poser.FULL) {
      added.scale(added.weight);
    }
  }

  /** Puts the result into the game's table, and returns whether there is any. */
  boolean send(Object joints, double callWeight) {
    boolean places = placed.weight > 0;
    boolean turns = added.weight > 0 && (!places || callWeight < 1);
    if (places) {
      if (added.weight > 0) {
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
    return places || turns;
  }

  /** Frames are close and have like signs, so a straight line between two is as good as the arc. */
  private static void foldIn(Link link, double share, Turn sum) {
    if (share == 0) {
      return;
    }
    GameTrack track = link.track;
    Object file = track.file;
    double from = track.before + link.offset;
    double to = track.after + link.offset;
    double far = track.between;
    double near = 1 - far;
    double x = near * Raw.readFloat(file, from) + far * Raw.readFloat(file, to);
    double y = near * Raw.readFloat(file, from + 4) + far * Raw.readFloat(file, to + 4);
    double z = near * Raw.readFloat(file, from + 8) + far * Raw.readFloat(file, to + 8);
    double w = near * Raw.readFloat(file, from + 12) + far * Raw.readFloat(file, to + 12);
    double unit = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
    double sideways = track.mirrored ? -unit : unit;
    double total = sum.weight + share;
    if (sum.weight == 0) {
      sum.x = x * sideways;
      sum.y = y * sideways;
      sum.z = z * unit;
      sum.w = w * unit;
    } else {
      sum.towards(x * sideways, y * sideways, z * unit, w * unit, share / total);
    }
    sum.weight = total;
  }
}
