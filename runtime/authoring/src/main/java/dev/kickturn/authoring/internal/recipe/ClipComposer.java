package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.authoring.internal.importing.retargeting.Spin;
import dev.kickturn.engine.Asset;
import dev.kickturn.engine.Blender;
import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Mask;
import dev.kickturn.engine.Mixer;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rig;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Track;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.internal.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Samples a base, the layers over it and the keys over both into one clip. Holds come last. */
final class ClipComposer {
  private static final double ROUNDING = 1e-4;
  private static final int MOST_HOPS = 128;

  private final @Nullable Excerpt source;
  private final List<BakedLayer> layers;
  private final Offsets keys;
  private final List<Hold> holds;
  private final List<Grip> grips = new ArrayList<>();
  private final Mixer body = new Mixer(Rig.flat(SkaterRig.JOINTS));
  private final Mixer board = new Mixer(Rig.flat(1));
  private final Blender blender = new Blender(SkaterRig.JOINTS);
  private final List<Playing> playing = new ArrayList<>();
  private Optional<String> spinWarning = Optional.empty();

  private record Playing(BakedLayer layer, Track track) {}

  /** The joints that the source lacks are the rig's first frame, or else the bind pose. */
  ClipComposer(
      StartingPose start,
      @Nullable FasContent rig,
      @Nullable Excerpt source,
      List<BakedLayer> layers,
      Offsets keys,
      List<Hold> holds) {
    this.holds = holds;
    this.source = source;
    this.layers = layers;
    this.keys = keys;
    body.base().copyFrom(SkaterRig.skeleton().restPose());
    if (rig != null) {
      rig.body().frame(0, body.base());
    }
    body.base().set(SkaterRig.HIPS, start.hips());
    board.base().set(0, SkaterRig.RIDDEN_BOARD);
    for (BakedLayer layer : layers) {
      play(layer, body, layer.clip().body(), layer.joints());
      Motion ofBoard = boardOf(layer);
      if (ofBoard != null) {
        play(layer, board, ofBoard, JointSet.of(0));
      }
    }
  }

  /** Until the last of the source, the layers and the keys has ended. */
  double naturalSeconds() {
    double ofLayers = layers.stream().mapToDouble(BakedLayer::end).max().orElse(0);
    return Math.max(source == null ? 0 : source.seconds(), Math.max(ofLayers, keys.end()));
  }

  /** Frames are evenly spaced, and as near to the rate as lets the last fall on the end. */
  FasContent bake(
      double seconds, double rate, boolean loop, Function<String, InvalidInputException> fault) {
    double spans = seconds == 0 ? 0 : Math.max(1, Math.ceil(seconds * rate - ROUNDING));
    int joints = joints();
    if (spans >= FasHeader.MAX_FRAMES
        || FasHeader.poseBytes(joints, (int) spans + 1, true) > Limits.POSE_BYTES) {
      throw fault.apply(
          "%s of %s joints are %s frames, more than the game takes; trim it, or lower \"rate\""
              .formatted(Text.seconds(seconds), joints, Text.number(spans + 1)));
    }
    Frames bodyFrames = new Frames(0, joints);
    Frames boardFrames = new Frames(Targets.BOARD, 1);
    Pose pose = new Pose(Targets.BOARD + 1);
    mix(0, pose);
    Rotation heading = Offsets.headingOf(pose.get(SkaterRig.HIPS));
    Seam seam = loop ? new Seam(keyed(0, heading), keyed(seconds, heading), seconds) : null;
    for (Hold hold : holds) {
      mix(Math.min(hold.at(), seconds), pose);
      grips.add(new Grip(hold, pose));
    }
    for (int frame = 0; frame <= spans; frame++) {
      double time = frame == spans ? seconds : seconds * frame / spans;
      if (frame > 0 && spinWarning.isEmpty()) {
        spinWarning = findSpin(seconds * (frame - 1) / spans, time, heading, pose);
      }
      mix(time, pose);
      keys.apply(time, heading, pose);
      if (seam != null) {
        seam.apply(time, pose);
      }
      grips.forEach(grip -> grip.apply(time, pose));
      bodyFrames.add(time, pose);
      boardFrames.add(time, pose);
    }
    FasContent clip =
        FasContent.of(bodyFrames.motion()).withBoard(hasBoard() ? boardFrames.motion() : null);
    return source == null
        ? clip
        : clip.withRotationOnly(source.clip().rotationOnly())
            .withMarks(
                source.mark(source.clip().takeoff(), seconds),
                source.mark(source.clip().landing(), seconds));
  }

  /** About the {@link #bake}, each after a file and a line. */
  List<String> warnings(YamlMap recipe) {
    return Stream.concat(
            spinWarning.map(it -> recipe.fault(it).lines().get(0)).stream(),
            grips.stream().flatMap(it -> it.warning().stream()))
        .toList();
  }

  private Pose keyed(double seconds, Rotation heading) {
    Pose pose = new Pose(Targets.BOARD + 1);
    mix(seconds, pose);
    keys.apply(seconds, heading, pose);
    return pose;
  }

  /** Keys that are too fast by themselves have been refused; this finds a source, or a sum. */
  private Optional<String> findSpin(double from, double to, Rotation heading, Pose scratch) {
    double passed = source == null ? 0 : source.framesIn(to - from);
    int hops = (int) Math.min(MOST_HOPS, Math.max(2, Math.ceil(2 * passed)));
    Map<Integer, List<Rotation>> ways = new TreeMap<>();
    for (int hop = 0; hop <= hops; hop++) {
      double time = from + (to - from) * hop / hops;
      mix(time, scratch);
      keys.apply(time, heading, scratch);
      for (int joint : Targets.all()) {
        ways.computeIfAbsent(joint, any -> new ArrayList<>()).add(scratch.get(joint).rotation());
      }
    }
    return ways.entrySet().stream()
        .filter(way -> Spin.outruns(way.getValue()))
        .findFirst()
        .map(way -> Spin.warning(Targets.nameOf(way.getKey()), from));
  }

  private void mix(double seconds, Pose out) {
    if (source != null) {
      source.clip().body().sample(source.sourceTime(seconds), body.base(), blender);
      Motion ofBoard = source.clip().board();
      if (ofBoard != null) {
        ofBoard.sample(source.sourceTime(seconds), board.base(), blender);
      }
    }
    for (Playing one : playing) {
      one.track().seek(one.layer().clipTimeAt(seconds));
      one.track().fadeTo(one.layer().weightAt(seconds), 0);
    }
    body.step(0);
    board.step(0);
    out.copyFrom(body.pose());
    out.set(Targets.BOARD, board.pose().get(0));
  }

  private void play(BakedLayer layer, Mixer mixer, Motion motion, JointSet joints) {
    Track track = mixer.load(Asset.of("layer", motion).withPriority(layer.priority()));
    track.setMask(new Mask(joints, joints.without(layer.clip().rotationOnly()), joints));
    track.play(0, 0, 0);
    playing.add(new Playing(layer, track));
  }

  /** A clip overwrites every joint that it has, so one that moves only the hips gets no others. */
  private int joints() {
    JointSet written =
        keys.joints()
            .or(JointSet.of(holds.stream().mapToInt(it -> it.limb().end().index()).toArray()));
    for (BakedLayer layer : layers) {
      written = written.or(layer.joints().and(JointSet.range(0, layer.clip().body().joints())));
    }
    int least = Math.max(SkaterRig.HIPS + 1, source == null ? 0 : source.clip().body().joints());
    return written.and(JointSet.range(least, SkaterRig.JOINTS)).isEmpty()
        ? least
        : SkaterRig.JOINTS;
  }

  private boolean hasBoard() {
    return keys.joints().contains(Targets.BOARD)
        || !holds.isEmpty()
        || (source != null && source.clip().board() != null)
        || layers.stream().anyMatch(layer -> boardOf(layer) != null);
  }

  private static @Nullable Motion boardOf(BakedLayer layer) {
    return layer.joints().contains(Targets.BOARD) ? layer.clip().board() : null;
  }
}
