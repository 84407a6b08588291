package dev.kickturn.processor.internal.clips;

import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;

/** The folder whose files a plugin's code reads, plays or draws. */
public final class AssetFolder {
  /** Its name in the package. */
  public static final String ROOT = "assets";

  private AssetFolder() {}

  /** Each file by its path in the package. The folder need not exist. */
  public static SortedMap<String, Path> list(Path folder) {
    SortedMap<String, Path> files = new TreeMap<>();
    if (Files.isDirectory(folder)) {
      try (PluginFiles all = PluginFiles.open(folder)) {
        all.paths().stream()
            .filter(path -> !PackagePaths.isLitter(path))
            .forEach(path -> files.put(ROOT + "/" + path, folder.resolve(path)));
      }
    }
    return files;
  }
}
