package dev.kickturn.gamecheck;

import dev.kickturn.Joint;
import dev.kickturn.OnTick;
import dev.kickturn.Placement;
import dev.kickturn.Quaternion;
import dev.kickturn.Side;
import dev.kickturn.Skater;
import dev.kickturn.SkaterEvents;
import dev.kickturn.SkaterState;
import dev.kickturn.Tick;
import dev.kickturn.Vector;
import dev.kickturn.posing.Body;
import dev.kickturn.posing.JointChange;
import dev.kickturn.posing.Posing;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Turns the head and then places it, and looks where it went. It does so once for each way of
 * riding. The game's own animation goes on meanwhile, so the angles are large and the tests loose.
 */
final class PoseTrial {
  static final String NORMAL = "pose";
  static final String SWITCH = "pose in switch";

  private static final double STEP_SECONDS = 0.2;
  private static final Quaternion TURN = Quaternion.ofAngles(new Vector(60, 0, 30));
  private static final Quaternion PLACE = Quaternion.ofAngles(new Vector(-50, 25, 0));

  private final Report report;
  private final Posing posing;
  private final Body body;
  private final Skater skater;
  private final Map<String, Boolean> found = new LinkedHashMap<>();
  private String topic = "";
  private Step step = Step.WATCH;
  private double seconds;
  private Quaternion unposed = Quaternion.IDENTITY;

  private enum Step {
    WATCH,
    TURN,
    PLACE
  }

  PoseTrial(Report report, Posing posing, Body body, Skater skater) {
    this.report = report;
    this.posing = posing;
    this.body = body;
    this.skater = skater;
  }

  @OnTick
  void advance(Tick tick, SkaterEvents events) {
    Optional<Skater.Reading> reading = skater.reading();
    String wanted = reading.isPresent() && reading.get().switched() ? SWITCH : NORMAL;
    // The rig comes first, so that it is not recorded with a turned head.
    boolean ready = events.state() == SkaterState.RIDING && report.has(Rig.TOPIC);
    if (reading.isEmpty() || !ready || report.has(wanted) || !wanted.equals(topic)) {
      restart(wanted);
    } else if (!posing.canPose()) {
      report.put(topic, "can be tried", false);
    } else {
      run(tick.seconds(), reading.get());
    }
  }

  private void restart(String wanted) {
    if (step != Step.WATCH) {
      posing.stopPosing();
    }
    topic = wanted;
    step = Step.WATCH;
    seconds = 0;
  }

  private void run(double elapsed, Skater.Reading reading) {
    // The game reads a joint only while it is asked for.
    Optional<Placement> neck = body.joint(Joint.NECK1);
    Optional<Placement> head = body.joint(Joint.HEAD);
    Optional<Placement> left = body.joint(Joint.LEFT_FOOT);
    Optional<Placement> right = body.joint(Joint.RIGHT_FOOT);
    if (neck.isEmpty() || head.isEmpty() || left.isEmpty() || right.isEmpty() || !pose()) {
      return;
    }
    seconds += elapsed;
    if (seconds >= STEP_SECONDS) {
      seconds = 0;
      judge(
          neck.get().rotation().inverse().times(head.get().rotation()),
          leader(left.get().position().minus(right.get().position()), reading.heading()));
    }
  }

  /** Returns false while another plugin has the pose. */
  private boolean pose() {
    JointChange change =
        step == Step.TURN
            ? JointChange.NONE.turned(TURN)
            : JointChange.NONE.placed(JointChange.Place.of(null, PLACE));
    return step == Step.WATCH || posing.pose(Map.of(Joint.HEAD, change), 1).ok();
  }

  private void judge(Quaternion head, Side leader) {
    if (step == Step.WATCH) {
      unposed = head;
      found.put(
          "the foot in front is the one that the stance says", leader == skater.leadingFoot());
      step = Step.TURN;
    } else if (step == Step.TURN) {
      found.put(
          "rotation turns a joint in its own frame", head.degreesTo(unposed.times(TURN)) < 15);
      step = Step.PLACE;
    } else {
      found.put("place sets a joint's rotation", head.degreesTo(PLACE) < 10);
      found.put("can be tried", true);
      found.forEach((fact, holds) -> report.put(topic, fact, holds));
    }
  }

  private static Side leader(Vector rightToLeft, double heading) {
    Vector ahead = new Vector(Math.sin(heading), 0, Math.cos(heading));
    return rightToLeft.dot(ahead) > 0 ? Side.LEFT : Side.RIGHT;
  }
}
