package dev.kickturn.preview.internal;

import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.host.internal.slices.animation.ClipRehearsal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a clip or a layer into a take, by playing it on the simulated skater. */
final class ClipTakes {
  /** A clip up to this long gets twice the poses, since tricks are watched in slow motion. */
  private static final double SHORT_SECONDS = 3;

  private static final double RATE = 60;
  private static final int MOST_STEPS = 20_000;

  /** A duration is a float, which may lie a hair above a whole number of steps. */
  private static final double ROUNDING = 1e-3;

  private ClipTakes() {}

  static Take of(String name, @Nullable String plugin, FasFile file) {
    FasContent clip = file.decode();
    return of(
        name, plugin, clip, new ClipRehearsal(clip), facts(clip, file.poseBytes()), remarks(file));
  }

  static Take of(String name, @Nullable String plugin, LayerContent layer, int fileBytes) {
    FasContent timing = FasContent.of(layer.motion()).withMarks(layer.takeoff(), layer.landing());
    String joints =
        layer.jointSet().stream().mapToObj(SkaterRig::name).collect(Collectors.joining(", "));
    String remark =
        "This layer %s %s. All else is the simulated skater's here, and the game's in the game."
            .formatted(layer.additive() ? "adds to" : "overrides", joints);
    return of(
        name, plugin, timing, new ClipRehearsal(layer), facts(timing, fileBytes), List.of(remark));
  }

  private static Take of(
      String name,
      @Nullable String plugin,
      FasContent clip,
      ClipRehearsal rehearsal,
      List<List<String>> facts,
      List<String> remarks) {
    double duration = clip.duration();
    double rate = duration <= SHORT_SECONDS ? 2 * RATE : RATE;
    int steps = (int) Math.min(MOST_STEPS, Math.ceil(duration * rate - ROUNDING));
    double step = steps == 0 ? 1 / rate : duration / steps;
    PoseStream poses = new PoseStream();
    for (int index = 0; index <= steps; index++) {
      rehearsal.advanceTo(index * step);
      poses.add(index * step, 1, rehearsal.pose(), rehearsal.board());
    }
    return new Take(
        "clip",
        name,
        plugin,
        duration,
        step,
        poses.frames(),
        poses.encode(),
        spans(name, clip),
        marks(clip),
        facts,
        remarks);
  }

  private static List<List<String>> facts(FasContent clip, long bytes) {
    return List.of(
        List.of("Length", Text.seconds(clip.duration())),
        List.of("Takeoff", mark(clip.takeoff())),
        List.of("Landing", mark(clip.landing())),
        List.of("Frames", String.valueOf(clip.body().frames())),
        List.of("Joints", String.valueOf(clip.body().joints())),
        List.of("Board", clip.board() != null ? "yes" : "no"),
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
