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

/** Turns the tracks into one call of {@code pose}, whose one weight has to do for every joint. */
final class Poser {
  /** Weights that add up to this are whole but for rounding. */
  static final double FULL = 1 - 1e-9;

  private static final int JOINT_BYTES = 40;
  private static final int ROTATION_AT = 12;

  private final LayerCalls game;
  private final Log log;
  private final List<JointMix> mixes = new ArrayList<>();
  private final Object joints = Raw.newTable();
  private final GameValue argument = Values.any(joints);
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
    for (JointMix mix : mixes) {
      mix.clear();
    }
    for (GameTrack track : tracks) {
      track.isShown = false;
      track.arrange(this);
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
    for (JointMix mix : mixes) {
      mix.blend();
      double placed = mix.placed.weight;
      if (placed > 0) {
        least = placed < least ? placed : least;
        most = placed > most ? placed : most;
      }
      adds |= mix.added.weight > 0;
    }
    double weight = 1;
    if (least < FULL && !((adds || least < most * FULL) && blendWithLivePose())) {
      weight = Math.min(1, most);
      leaveOutBelow(most / 2);
    }
    boolean any = false;
    for (JointMix mix : mixes) {
      any |= mix.send(joints, weight);
    }
    return any ? pose(weight) : release();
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

  /** Does the game's blending for it, which lets each joint have its own weight. */
  private boolean blendWithLivePose() {
    Object live = game.canReadPose() ? Handle.rawOf(game.readPose()) : null;
    if (live == null) {
      return false;
    }
    for (JointMix mix : mixes) {
      Turn placed = mix.placed;
      if (placed.weight > 0 && placed.weight < FULL) {
        double at = (double) mix.joint * JOINT_BYTES + ROTATION_AT;
        placed.towards(
            Raw.readFloat(live, at),
            Raw.readFloat(live, at + 4),
            Raw.readFloat(live, at + 8),
            Raw.readFloat(live, at + 12),
            1 - placed.weight);
      }
    }
    return true;
  }

  private void leaveOutBelow(double weight) {
    for (JointMix mix : mixes) {
      if (mix.placed.weight < weight) {
        mix.placed.weight = 0;
      }
    }
  }

  private JointMix mixOf(int joint) {
    for (JointMix mix : mixes) {
      if (mix.joint == joint) {
        return mix;
      }
    }
    mixes.add(new JointMix(joint));
    return mixes.get(mixes.size() - 1);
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
