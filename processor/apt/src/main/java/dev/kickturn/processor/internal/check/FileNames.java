package dev.kickturn.processor.internal.check;

import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipNames;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Written;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Checks the paths of the files that one generated class has constants for. */
final class FileNames {
  private final String className;
  private final Report report;
  private final Map<String, String> pathsOnWindows = new HashMap<>();
  private final Map<String, String> pathsByConstant = new HashMap<>();

  FileNames(String className, Report report) {
    this.className = className;
    this.report = report;
  }

  void check(String path, Origin origin) {
    Optional<String> fault = PackagePaths.clipFault(path);
    if (fault.isPresent()) {
      report.add(Message.BAD_CLIP_PATH, origin, fault.get() + " Rename the file.");
      return;
    }
    String constant = ClipNames.qualifiedConstant(className, path);
    String sameFile = pathsOnWindows.putIfAbsent(PackagePaths.collisionKey(path), path);
    String sameConstant = pathsByConstant.putIfAbsent(constant.toLowerCase(Locale.ROOT), path);
    if (sameFile != null) {
      report.add(Message.SAME_FILE_ON_WINDOWS, origin, Text.quote(sameFile), Text.quote(path));
    } else if (sameConstant != null) {
      report.add(
          Message.SAME_CONSTANT, origin, Text.quote(sameConstant), Text.quote(path), constant);
    }
  }

  /**
   * Compares names without folders and extensions, which are easily left out, and which would make
   * any two short names look alike.
   */
  static String suggestion(String path, List<String> paths, ClipFolder folder) {
    if (folder.recipes().keySet().stream().map(PackagePaths::bakedFrom).anyMatch(path::equals)) {
      return " There is its recipe, which only the Maven build or `kickturn bake` bakes.";
    }
    String asked =
        ClipNames.baseName(PackagePaths.isRecipe(path) ? PackagePaths.bakedFrom(path) : path);
    return Spelling.closest(asked, paths.stream().map(ClipNames::baseName).toList())
        .map(name -> paths.stream().filter(it -> ClipNames.baseName(it).equals(name)).toList())
        .map(likely -> Spelling.closest(path, likely).orElse(likely.get(0)))
        .map(likely -> " Did you mean " + Text.quote(likely) + "?")
        .orElse("");
  }

  static Origin firstReference(String path, List<Written<String>> references) {
    return references.stream()
        .filter(reference -> reference.value().equals(path))
        .map(Written::origin)
        .findFirst()
        .orElse(Origin.NONE);
  }
}
