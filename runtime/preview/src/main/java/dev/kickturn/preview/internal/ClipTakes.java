package dev.kickturn.preview.internal;

import dev.kickturn.engine.Motion;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.FasVersion;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.host.internal.slices.animation.ClipRehearsal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a clip or a layer into a take, by playing it on the simulated skater. */
final class ClipTakes {
  /** A clip up to this long gets twice the poses, since tricks are watched in slow motion. */
  private static final double SHORT_SECONDS = 3;

  private static final double RATE = 60;
  private static final int MOST_STEPS = 20_000;

  /** A frame's time is a float, which may lie a hair above a whole number of steps. */
  private static final double ROUNDING = 0.01;

  private ClipTakes() {}

  static Take of(String name, @Nullable String plugin, FasFile file, List<String> ofMaking) {
    FasContent clip = file.decode();
    ClipRehearsal rehearsal = new ClipRehearsal(clip);
    List<String> remarks = new ArrayList<>(ofMaking);
    remarks.addAll(remarks(file));
    if (rehearsal.isOnFoot()) {
      remarks.add("His feet would miss the board, so he is shown on foot.");
    }
    return of(name, plugin, clip, rehearsal, facts(file), remarks);
  }

  static Take of(String name, @Nullable String plugin, LayerContent layer, int fileBytes) {
    FasContent timing = FasContent.of(layer.motion()).withMarks(layer.takeoff(), layer.landing());
    String joints =
        layer.jointSet().stream().mapToObj(SkaterRig::name).collect(Collectors.joining(", "));
    String remark =
        "This layer %s %s. All else is the simulated skater's here, and the game's in the game."
            .formatted(layer.additive() ? "adds to" : "overrides", joints);
    return of(
        name, plugin, timing, new ClipRehearsal(layer), facts(layer, fileBytes), List.of(remark));
  }

  private static Take of(
      String name,
      @Nullable String plugin,
      FasContent clip,
      ClipRehearsal rehearsal,
      List<List<String>> facts,
      List<String> remarks) {
    double duration = clip.duration();
    double step =
        Math.max(duration / MOST_STEPS, 1 / (duration <= SHORT_SECONDS ? 2 * RATE : RATE));
    PoseStream poses = new PoseStream();
    DoubleConsumer draw =
        time -> {
          rehearsal.advanceTo(time);
          poses.add(time, 1, rehearsal.pose(), rehearsal.board());
        };
    List<Integer> stops = new ArrayList<>();
    double from = 0;
    for (int frame = 0; frame < clip.body().frames(); frame++) {
      double to = clip.body().time(frame);
      int steps = (int) Math.ceil((to - from) / step - ROUNDING);
      for (int index = frame == 0 ? 0 : 1; index < steps; index++) {
        draw.accept(from + (to - from) * index / steps);
      }
      stops.add(poses.frames());
      draw.accept(to);
      from = to;
    }
    return new Take(
        "clip",
        name,
        plugin,
        duration,
        step,
        poses.frames(),
        poses.encode(),
        stops,
        rehearsal.isOnFoot(),
        null,
        spans(name, clip),
        marks(clip),
        facts,
        remarks);
  }

  static List<List<String>> facts(FasFile clip) {
    return facts(clip.header(), clip.duration(), clip.hasBoard(), clip.poseBytes());
  }

  static List<List<String>> facts(LayerContent layer, int fileBytes) {
    Motion motion = layer.motion();
    FasHeader counts =
        new FasHeader(
            FasVersion.FAS1, motion.joints(), motion.frames(), layer.takeoff(), layer.landing());
    return facts(counts, layer.duration(), false, fileBytes);
  }

  private static List<List<String>> facts(
      FasHeader counts, double seconds, boolean board, long bytes) {
    return List.of(
        List.of("Length", Text.seconds(seconds)),
        List.of("Takeoff", mark(counts.takeoff())),
        List.of("Landing", mark(counts.landing())),
        List.of("Frames", String.valueOf(counts.frames())),
        List.of("Joints", String.valueOf(counts.joints())),
        List.of("Board", board ? "yes" : "no"),
        List.of("Memory", Text.size(bytes)));
  }

  private static String mark(double seconds) {
    return seconds < 0 ? "not set" : Text.seconds(seconds);
  }

  private static List<Take.Span> spans(String name, FasContent clip) {
    Take.Span whole = new Take.Span("clip", "played", 0, clip.duration(), name);
    return clip.takeoff() >= 0 && clip.landing() > clip.takeoff()
        ? List.of(
            new Take.Span("skater", "air", clip.takeoff(), clip.landing(), "in the air"), whole)
        : List.of(whole);
  }

  private static List<Take.Note> marks(FasContent clip) {
    List<Take.Note> marks = new ArrayList<>();
    if (clip.takeoff() >= 0) {
      marks.add(new Take.Note(clip.takeoff(), "takeoff", "skater", "takes off"));
    }
    if (clip.landing() >= 0) {
      marks.add(new Take.Note(clip.landing(), "landing", "skater", "lands"));
    }
    return marks;
  }

  private static List<String> remarks(FasFile file) {
    List<String> remarks = new ArrayList<>();
    int joints = file.header().joints();
    if (!file.writesBody()) {
      remarks.add("It writes no body joint; those start with the hips, joint 7.");
    } else if (joints == SkaterRig.HIPS + 1) {
      remarks.add(
          "It moves only the hips. The limbs are the simulated skater's here, and the game's in the game.");
    } else if (SkaterRig.mainBones().stream().anyMatch(joint -> joint >= joints)) {
      remarks.add("Joints from " + joints + " on are the simulated skater's.");
    }
    List<String> collapsed = file.collapsedBones().stream().mapToObj(SkaterRig::name).toList();
    if (!collapsed.isEmpty()) {
      remarks.add("These bones have no length: " + String.join(", ", collapsed) + ".");
    }
    if (file.isMadeUp()) {
      remarks.add("It suits only the simulator: it has no rig, so the game's skater would deform.");
    }
    if (file.hasRotationOnlyMask()) {
      remarks.add("It has a rotation-only mask, which older builds of the game refuse.");
    }
    return remarks;
  }
}
