package dev.kickturn.packaging.internal;

import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.formats.internal.pack.Faults;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.GameRules;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Checks that a built plugin is whole, and is what its manifests say. */
public final class PackageCheck {
  private final PluginFiles files;
  private final Faults faults;

  private PackageCheck(PluginFiles files) {
    this.files = files;
    this.faults = new Faults(files);
  }

  /**
   * Every fault, each as a line that starts with its file's name. A zip or mod folder is held to
   * the rules of the game and of Thunderstore, and need not be Kickturn's work.
   */
  public static List<String> faults(PluginFiles files) {
    return files.holdsClasses() ? classFaults(files) : modFaults(files);
  }

  /** The faults of a plugin's jar, or of a folder with the same content. */
  public static List<String> classFaults(PluginFiles files) {
    PackageCheck check = new PackageCheck(files);
    check.faults.collect(() -> check.checkClasses(files.manifest()));
    return check.faults.lines();
  }

  static List<String> modFaults(PluginFiles files) {
    PackageCheck check = new PackageCheck(files);
    check.checkMod();
    return check.faults.lines();
  }

  private void checkClasses(Manifest manifest) {
    String entry = manifest.entry().replace('.', '/') + ".class";
    if (!files.has(entry)) {
      faults.add(entry, "the entry class that " + Manifest.FILE_NAME + " names is missing");
    }
    checkListedClips(manifest);
  }

  private void checkMod() {
    GameRules.check(files, faults);
    ThunderstoreRules.check(files, faults);
    Set<String> listed = new TreeSet<>();
    if (files.has(Manifest.FILE_NAME)) {
      faults.collect(
          () -> {
            Manifest manifest = files.manifest();
            listed.addAll(checkListedClips(manifest));
            checkPermissions(manifest);
          });
    }
    for (String path : files.paths()) {
      if (PackagePaths.hasExtension(path, "fas") && !listed.contains(path)) {
        faults.collect(() -> checkClip(path));
      }
    }
  }

  private void checkPermissions(Manifest manifest) {
    List<String> granted = GameManifest.parse(files).permissions();
    for (Manifest.PermissionUse needed : manifest.permissions()) {
      if (!granted.contains(needed.name())) {
        faults.add(
            GameManifest.FILE_NAME,
            "it lacks the permission %s, which the code needs; build again"
                .formatted(Text.quote(needed.name())));
      }
    }
  }

  /** Returns their paths. */
  private Set<String> checkListedClips(Manifest manifest) {
    Set<String> listed = new TreeSet<>();
    for (Manifest.ClipEntry clip : manifest.clips()) {
      listed.add(clip.path());
      faults.collect(
          () -> checkUnchanged(clip.path(), checkClip(clip.path()).sha256(), clip.sha256()));
    }
    for (Manifest.LayerEntry layer : manifest.layers()) {
      faults.collect(() -> checkLayer(layer));
    }
    for (Manifest.Replacement replacement : manifest.replacements()) {
      if (!listed.contains(replacement.clip())) {
        faults.add(
            replacement.clip(),
            "it replaces " + replacement.trick() + " but is not among the clips");
      }
    }
    return listed;
  }

  private void checkLayer(Manifest.LayerEntry layer) {
    byte[] file = files.readDescribed(layer.path(), LayerFile.MAX_FILE_BYTES);
    LayerFile.read(files.describe(layer.path()), file);
    checkUnchanged(layer.path(), Hashes.sha256(file), layer.sha256());
  }

  private void checkUnchanged(String path, String sha256, String listed) {
    if (!sha256.equals(listed)) {
      faults.add(path, "it has changed since " + Manifest.FILE_NAME + " was written; build again");
    }
  }

  private FasFile checkClip(String path) {
    PackagePaths.clipFault(path).ifPresent(fault -> faults.add(path, fault));
    return FasFile.read(files.describe(path), files.readDescribed(path, FasHeader.MAX_FILE_BYTES));
  }
}
