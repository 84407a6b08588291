package dev.kickturn.processor.internal.check;

import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.StudioEdits;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.Mirror;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.processor.internal.clips.ClipFacts;
import dev.kickturn.processor.internal.clips.ClipFile;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipsSource;
import dev.kickturn.processor.internal.clips.Twin;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import dev.kickturn.processor.internal.model.Written;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks each clip file once, at the first annotation that names it, and then each such name. */
final class ClipChecks {
  private static final int MOST_NAMED = 3;

  private final ClipFolder folder;
  private final String label;
  private final List<Written<String>> tricks;
  private final List<Written<String>> references;
  private final Report report;
  private final Map<String, Origin> withoutRig = new LinkedHashMap<>();
  private final boolean mirrors;

  ClipChecks(ClipFolder folder, String label, Plugin plugin, Report report) {
    this.folder = folder;
    this.label = label;
    this.report = report;
    mirrors = plugin.animations().mirrorsTricks();
    tricks = plugin.replacements().stream().map(Replacement::clip).toList();
    references = new ArrayList<>(tricks);
    plugin.animations().sequences().forEach(sequence -> references.add(sequence.clip()));
  }

  void run() {
    folder
        .unreadable()
        .forEach((path, why) -> report.add(Message.INVALID_CLIP, Origin.NONE, onDisk(path), why));
    FileNames names = new FileNames(ClipsSource.CLASS_NAME, report);
    for (ClipFile clip : folder.clips()) {
      Origin origin = FileNames.firstReference(clip.path(), references);
      names.check(clip.path(), origin);
      if (!clip.faults().isEmpty()) {
        String faults = String.join("; ", clip.faults());
        report.add(Message.INVALID_CLIP, origin, onDisk(clip.path()), faults);
      }
      clip.facts().ifPresent(facts -> checkContent(Text.quote(clip.path()), facts, origin));
      StudioEdits.beside(clip.file())
          .map(StudioEdits::warning)
          .ifPresent(why -> report.add(Message.STUDIO_EDITS, origin, onDisk(clip.path()), why));
    }
    if (!withoutRig.isEmpty()) {
      Origin first = withoutRig.values().iterator().next();
      report.add(Message.SIMULATOR_ONLY, first, firstFew(List.copyOf(withoutRig.keySet())));
    }
    references.forEach(this::checkReference);
    if (mirrors) {
      Twin.allOf(folder).forEach(this::checkTwin);
    }
  }

  private void checkTwin(Twin twin) {
    String path = twin.original().path();
    Mirror.fault(twin.original().facts().orElseThrow().header().joints())
        .map(why -> why + ".")
        .or(() -> PackagePaths.clipFault(twin.path()))
        .ifPresent(
            why ->
                report.add(
                    Message.NO_TWIN,
                    FileNames.firstReference(path, references),
                    Text.quote(path),
                    why));
  }

  private void checkContent(String name, ClipFacts facts, Origin origin) {
    if (!facts.writesBody()) {
      String joints = Text.count(facts.header().joints(), "joint");
      report.add(Message.NO_BODY_JOINT, origin, name, joints, SkaterRig.HIPS);
    }
    List<String> bones = facts.collapsedBones();
    if (!bones.isEmpty()) {
      report.add(Message.ZERO_LENGTH_BONES, origin, name, firstFew(bones));
    } else if (facts.madeUp() && !report.isSuppressed(Message.SIMULATOR_ONLY, origin)) {
      withoutRig.put(name, origin);
    }
    if (facts.hasRotationOnlyMask()) {
      report.add(Message.NEWER_FORMAT, origin, name);
    }
  }

  private static String firstFew(List<String> names) {
    int named = Math.min(names.size(), MOST_NAMED);
    String rest = named < names.size() ? " and " + (names.size() - named) + " more" : "";
    return String.join(", ", names.subList(0, named)) + rest;
  }

  private void checkReference(Written<String> reference) {
    String path = reference.value();
    Optional<ClipFile> clip = folder.find(path);
    if (clip.isPresent()) {
      if (clip.get().facts().filter(facts -> facts.header().takeoff() < 0).isPresent()
          && tricks.contains(reference)) {
        report.add(Message.NO_TAKEOFF, reference.origin(), Text.quote(path));
      }
      return;
    }
    PackagePaths.clipFault(path)
        .ifPresentOrElse(
            fault -> report.add(Message.BAD_CLIP_PATH, reference.origin(), fault),
            () -> reportUnknown(path, reference.origin()));
  }

  private void reportUnknown(String path, Origin origin) {
    Optional<String> otherCase = folder.paths().stream().filter(path::equalsIgnoreCase).findFirst();
    if (PackagePaths.isLayer(path)) {
      report.add(Message.LAYER_FOR_CLIP, origin, Text.quote(path));
    } else if (label.isEmpty()) {
      report.add(Message.NO_CLIP_FOLDER, origin, Text.quote(path));
    } else if (otherCase.isPresent()) {
      String actual = Text.quote(otherCase.get());
      report.add(Message.CLIP_IN_OTHER_CASE, origin, Text.quote(path), label, actual);
    } else {
      report.add(
          Message.UNKNOWN_CLIP,
          origin,
          Text.quote(path),
          label,
          FileNames.suggestion(path, folder.paths(), folder));
    }
  }

  private String onDisk(String path) {
    return label + path.substring(ClipFolder.ROOT.length());
  }
}
