package dev.kickturn.formats.pack;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.manifest.Manifest;
import dev.kickturn.formats.rules.PackagePaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Checks that a built plugin is whole, and is what its manifest says. */
public final class PackageCheck {
  private final PluginFiles files;
  private final List<String> faults = new ArrayList<>();

  private PackageCheck(PluginFiles files) {
    this.files = files;
  }

  /** Every fault, each as a line that starts with its file's name. */
  public static List<String> faults(PluginFiles files) {
    PackageCheck check = new PackageCheck(files);
    try {
      check.checkAgainst(files.manifest());
    } catch (InvalidInputException e) {
      check.faults.addAll(e.lines());
    }
    return check.faults;
  }

  private void checkAgainst(Manifest manifest) {
    String entry = manifest.entry().replace('.', '/') + ".class";
    if (!files.has(entry)) {
      add(entry, "the entry class that " + Manifest.FILE_NAME + " names is missing");
    }
    Set<String> listed = new TreeSet<>();
    for (Manifest.ClipEntry clip : manifest.clips()) {
      listed.add(clip.path());
      checkClip(clip);
    }
    for (Manifest.Replacement replacement : manifest.replacements()) {
      if (!listed.contains(replacement.clip())) {
        add(
            replacement.clip(),
            "it replaces " + replacement.trick() + " but is not among the clips");
      }
    }
  }

  private void checkClip(Manifest.ClipEntry clip) {
    String path = clip.path();
    PackagePaths.clipFault(path).ifPresent(fault -> add(path, fault));
    try {
      if (!FasFile.read(path, files.read(path, FasHeader.MAX_FILE_BYTES))
          .sha256()
          .equals(clip.sha256())) {
        add(path, "it has changed since " + Manifest.FILE_NAME + " was written; build again");
      }
    } catch (InvalidInputException e) {
      e.faults().forEach(fault -> add(path, fault));
    }
  }

  private void add(String path, String fault) {
    faults.add(files.describe(path) + ": " + fault);
  }
}
