package dev.kickturn.processor.internal.check;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.Limits;
import dev.kickturn.processor.internal.clips.ClipFacts;
import dev.kickturn.processor.internal.clips.ClipFile;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.Twin;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import dev.kickturn.processor.internal.model.Written;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Holds the clips against a plugin's memory for poses. The game charges a clip its real size, but
 * loads it only if there is room for it with a board.
 */
final class MemoryChecks {
  private MemoryChecks() {}

  static void run(Plugin plugin, ClipFolder folder, Report report) {
    if (replacementsFit(plugin.replacements(), folder, report)) {
      List<ClipFile> clips = new ArrayList<>(folder.clips());
      if (plugin.animations().mirrorsTricks()) {
        Twin.allOf(folder).forEach(twin -> clips.add(twin.original()));
      }
      checkAllClips(clips, report);
    }
  }

  /** Replacements load in a known order, and stay. */
  private static boolean replacementsFit(
      List<Replacement> replacements, ClipFolder folder, Report report) {
    Set<String> loaded = new HashSet<>();
    long held = 0;
    long needed = 0;
    Written<String> refused = null;
    for (Replacement replacement : replacements) {
      Written<String> clip = replacement.clip();
      Optional<ClipFacts> facts = folder.find(clip.value()).flatMap(ClipFile::facts);
      if (facts.isPresent() && loaded.add(clip.value())) {
        needed = held + facts.get().header().roomBytes();
        held += facts.get().poseBytes();
        if (refused == null && needed > Limits.POSE_BYTES) {
          refused = clip;
        }
      }
    }
    if (refused != null) {
      report.add(
          Message.REPLACEMENTS_OVER_BUDGET,
          refused.origin(),
          Text.quote(refused.value()),
          Text.size(needed),
          budget());
    }
    return refused == null;
  }

  /** Any clip may be the last to load, so the one that lacks the largest board decides. */
  private static void checkAllClips(List<ClipFile> clips, Report report) {
    List<ClipFacts> all = clips.stream().flatMap(clip -> clip.facts().stream()).toList();
    long held = all.stream().mapToLong(ClipFacts::poseBytes).sum();
    long board =
        all.stream().mapToLong(it -> it.header().roomBytes() - it.poseBytes()).max().orElse(0);
    if (held + board > Limits.POSE_BYTES) {
      report.add(Message.CLIPS_OVER_BUDGET, Origin.NONE, Text.size(held + board), budget());
    } else if (held + Limits.RECORDING_ROOM_BYTES > Limits.POSE_BYTES) {
      String room = Text.size(Limits.RECORDING_ROOM_BYTES);
      report.add(Message.NO_ROOM_TO_RECORD, Origin.NONE, Text.size(held), budget(), room);
    }
  }

  private static String budget() {
    return Text.size(Limits.POSE_BYTES);
  }
}
