package dev.kickturn.internal.layers;

import dev.kickturn.Log;
import dev.kickturn.Outcome;
import dev.kickturn.binding.GameValue;
import dev.kickturn.internal.calls.LayerCalls;
import dev.kickturn.internal.link.Handle;
import dev.kickturn.internal.link.Raw;
import dev.kickturn.internal.link.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the tracks into one call of {@code pose}, whose one weight has to do for every joint. */
final class Poser {
  /** Weights that add up to this are whole but for rounding. */
  static final double FULL = 1 - 1e-9;

  private final LayerCalls game;
  private final Log log;
  private final List<Meeting> meetings = new ArrayList<>();
  private final Object joints = Raw.newTable();
  private final GameValue argument = Values.any(joints);
  private @Nullable JointMix firstMix;
  private boolean probedPose;
  private boolean probedPlace;
  private boolean hasPose;
  private boolean hasPlace;
  private boolean posing;
  private String refusal = "";

  Poser(LayerCalls game, Log log) {
    this.game = game;
    this.log = log;
  }

  void arrange(GameTrack[] tracks) {
    for (GameTrack track : tracks) {
      track.isShown = false;
      track.arrange(this);
    }
    meetings.clear();
    for (JointMix mix = firstMix; mix != null; mix = mix.next) {
      mix.join(meetings);
    }
  }

  /** Returns false if the player's build cannot show such a track. */
  boolean add(int joint, GameTrack track, double offset, boolean additive) {
    if (!canPose() || (!additive && !canPlace())) {
      return false;
    }
    mixOf(joint).add(track, offset, additive);
    return true;
  }

  /** Returns whether the game has taken a pose. */
  boolean draw() {
    double least = 1;
    double most = 0;
    boolean adds = false;
    for (Meeting meeting : meetings) {
      meeting.share();
      double placed = meeting.placedWeight;
      if (placed > 0) {
        least = placed < least ? placed : least;
        most = placed > most ? placed : most;
      }
      adds |= meeting.addedWeight > 0;
    }
    if (most == 0 && !adds) {
      return release();
    }
    // One fade for all needs no reading. Without a reading, the largest weight stands for all.
    boolean unlike = least < FULL && (adds || least < most * FULL);
    Object live = unlike && game.canReadPose() ? Handle.rawOf(game.readPose()) : null;
    double weight = live == null && most > 0 && most < FULL ? most : 1;
    for (JointMix mix = firstMix; mix != null; mix = mix.next) {
      mix.send(joints, weight, live);
    }
    return pose(weight);
  }

  private boolean pose(double weight) {
    Outcome outcome = game.pose(argument, weight);
    posing = outcome.ok();
    if (!posing && !refusal.equals(outcome.why())) {
      refusal = outcome.why();
      log.info("The layers wait: " + refusal);
    }
    return posing;
  }

  private boolean release() {
    if (posing) {
      posing = false;
      game.stopPosing();
    }
    return false;
  }

  private JointMix mixOf(int joint) {
    for (JointMix mix = firstMix; mix != null; mix = mix.next) {
      if (mix.joint == joint) {
        return mix;
      }
    }
    firstMix = new JointMix(joint, firstMix);
    return firstMix;
  }

  private boolean canPose() {
    if (!probedPose) {
      probedPose = true;
      hasPose = game.canPose();
      if (!hasPose) {
        log.warn("Layers do not show: they need a build of ReSkate that has skater.pose.");
      }
    }
    return hasPose;
  }

  /** A build without it ignores it. But of an empty place and a bad weight, only one is named. */
  private boolean canPlace() {
    if (!probedPlace) {
      probedPlace = true;
      Object entry = Raw.newTable();
      Object probe = Raw.newTable();
      Raw.set(entry, "place", Raw.newTable());
      Raw.set(probe, Values.raw(MainJoints.HIPS), entry);
      try {
        game.pose(Values.any(probe), 2);
      } catch (IllegalArgumentException e) {
        hasPlace = !("" + e.getMessage()).contains("weight");
      }
      if (!hasPlace) {
        log.warn(
            "Layers that override do not show: they need a build of ReSkate whose skater.pose has place.");
      }
    }
    return hasPlace;
  }
}
