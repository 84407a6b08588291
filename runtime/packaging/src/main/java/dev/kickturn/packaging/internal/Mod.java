package dev.kickturn.packaging.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A plugin as the game and Thunderstore take it.
 *
 * @param files the content of each, by its path
 */
public record Mod(Identity identity, SortedMap<String, byte[]> files) {
  private static final Pattern ZIP_NAME = Pattern.compile("\\w+-\\w+-\\d+\\.\\d+\\.\\d+\\.zip");

  public Mod {
    files = Collections.unmodifiableSortedMap(new TreeMap<>(files));
  }

  /**
   * Writes {@code Owner-Name-x.y.z.zip} into a build's folder and returns it. A zip that an earlier
   * build left there under another name or version goes, lest it be uploaded by mistake.
   */
  public Path writeZip(Path folder) throws IOException {
    Path zip = folder.resolve(identity.id() + "-" + identity.version() + ".zip");
    ReproducibleZip.write(zip, files);
    for (Path other : list(folder)) {
      if (OutputFiles.isPartial(other) || (isBuiltZip(other) && !Files.isSameFile(other, zip))) {
        Files.delete(other);
      }
    }
    return zip;
  }

  /** Makes {@code Owner-Name} all that a folder of the build holds, whole or not at all. */
  public void writeFolder(Path parent) throws IOException {
    Files.createDirectories(parent);
    Staging.recover(parent);
    if (isAllOf(parent)) {
      return;
    }
    try (Staging staging = Staging.open(parent, identity.id())) {
      staging.write(files);
      staging.swapIn(list(parent).stream().filter(it -> !Staging.isStaging(it)).toList());
    }
  }

  /** Whether the folder has each of the files as it should be. It may have others. */
  boolean isIn(Path folder) {
    return files.entrySet().stream()
        .allMatch(file -> OutputFiles.holds(folder.resolve(file.getKey()), file.getValue()));
  }

  private boolean isAllOf(Path parent) {
    try (PluginFiles present = PluginFiles.open(parent)) {
      List<String> paths = files.keySet().stream().map(it -> identity.id() + "/" + it).toList();
      return paths.equals(List.copyOf(present.paths())) && isIn(parent.resolve(identity.id()));
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.toList();
    }
  }

  private static boolean isBuiltZip(Path file) {
    if (!ZIP_NAME.matcher(String.valueOf(file.getFileName())).matches()
        || !Files.isRegularFile(file)) {
      return false;
    }
    try (PluginFiles zip = PluginFiles.open(file)) {
      return zip.has(Manifest.FILE_NAME) && zip.has(GameManifest.FILE_NAME);
    } catch (InvalidInputException notAZip) {
      return false;
    }
  }
}
