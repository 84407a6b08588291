package dev.kickturn.processor.internal.check;

import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.StudioEdits;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.processor.internal.clips.ClipFacts;
import dev.kickturn.processor.internal.clips.ClipFile;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipNames;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import dev.kickturn.processor.internal.model.Written;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Checks each clip file once, at the first annotation that names it, and then each such name. */
final class ClipChecks {
  private static final int BONES_NAMED = 3;

  private final ClipFolder folder;
  private final String label;
  private final List<Written<String>> tricks;
  private final List<Written<String>> references;
  private final Report report;
  private final Map<String, String> pathsOnWindows = new HashMap<>();
  private final Map<String, String> pathsByConstant = new HashMap<>();

  ClipChecks(ClipFolder folder, String label, Plugin plugin, Report report) {
    this.folder = folder;
    this.label = label;
    this.report = report;
    tricks = plugin.replacements().stream().map(Replacement::clip).toList();
    references = new ArrayList<>(tricks);
    plugin.animations().sequences().forEach(sequence -> references.add(sequence.clip()));
  }

  void run() {
    folder
        .unreadable()
        .forEach((path, why) -> report.add(Message.INVALID_CLIP, Origin.NONE, onDisk(path), why));
    for (ClipFile clip : folder.clips()) {
      Origin origin = firstReference(clip.path());
      checkPath(clip.path(), origin);
      if (!clip.faults().isEmpty()) {
        String faults = String.join("; ", clip.faults());
        report.add(Message.INVALID_CLIP, origin, onDisk(clip.path()), faults);
      }
      clip.facts().ifPresent(facts -> checkContent(Text.quote(clip.path()), facts, origin));
      StudioEdits.beside(clip.file())
          .map(StudioEdits::warning)
          .ifPresent(why -> report.add(Message.STUDIO_EDITS, origin, onDisk(clip.path()), why));
    }
    references.forEach(this::checkReference);
  }

  private void checkPath(String path, Origin origin) {
    Optional<String> fault = PackagePaths.clipFault(path);
    if (fault.isPresent()) {
      report.add(Message.BAD_CLIP_PATH, origin, fault.get() + " Rename the file.");
      return;
    }
    String constant = ClipNames.qualifiedConstant(path);
    String sameFile = pathsOnWindows.putIfAbsent(PackagePaths.collisionKey(path), path);
    String sameConstant = pathsByConstant.putIfAbsent(constant.toLowerCase(Locale.ROOT), path);
    if (sameFile != null) {
      report.add(Message.SAME_FILE_ON_WINDOWS, origin, Text.quote(sameFile), Text.quote(path));
    } else if (sameConstant != null) {
      report.add(
          Message.SAME_CONSTANT, origin, Text.quote(sameConstant), Text.quote(path), constant);
    }
  }

  private void checkContent(String name, ClipFacts facts, Origin origin) {
    if (!facts.writesBody()) {
      String joints = Text.count(facts.header().joints(), "joint");
      report.add(Message.NO_BODY_JOINT, origin, name, joints, SkaterRig.HIPS);
    }
    List<String> bones = facts.collapsedBones();
    if (!bones.isEmpty()) {
      int named = Math.min(bones.size(), BONES_NAMED);
      String rest = named < bones.size() ? " and " + (bones.size() - named) + " more" : "";
      String list = String.join(", ", bones.subList(0, named)) + rest;
      report.add(Message.ZERO_LENGTH_BONES, origin, name, list);
    } else if (facts.madeUp()) {
      report.add(Message.SIMULATOR_ONLY, origin, name);
    }
    if (facts.hasRotationOnlyMask()) {
      report.add(Message.NEWER_FORMAT, origin, name);
    }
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
    if (label.isEmpty()) {
      report.add(Message.NO_CLIP_FOLDER, origin, Text.quote(path));
    } else if (otherCase.isPresent()) {
      String actual = Text.quote(otherCase.get());
      report.add(Message.CLIP_IN_OTHER_CASE, origin, Text.quote(path), label, actual);
    } else {
      report.add(Message.UNKNOWN_CLIP, origin, Text.quote(path), label, suggestion(path));
    }
  }

  /**
   * Compares names without folders and extensions, which are easily left out, and which would make
   * any two short names look alike.
   */
  private String suggestion(String path) {
    if (folder.recipes().keySet().stream().map(PackagePaths::bakedFrom).anyMatch(path::equals)) {
      return " There is its recipe, which only the Maven build or `kickturn bake` turns into a clip.";
    }
    List<String> names = folder.paths().stream().map(ClipNames::baseName).toList();
    return Spelling.closest(ClipNames.baseName(path), names)
        .map(
            name ->
                folder.paths().stream().filter(p -> ClipNames.baseName(p).equals(name)).toList())
        .map(paths -> Spelling.closest(path, paths).orElse(paths.get(0)))
        .map(likely -> " Did you mean " + Text.quote(likely) + "?")
        .orElse("");
  }

  private Origin firstReference(String path) {
    return references.stream()
        .filter(reference -> reference.value().equals(path))
        .map(Written::origin)
        .findFirst()
        .orElse(Origin.NONE);
  }

  private String onDisk(String path) {
    return label + path.substring(ClipFolder.ROOT.length());
  }
}
