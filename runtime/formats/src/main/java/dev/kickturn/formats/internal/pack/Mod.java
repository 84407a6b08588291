package dev.kickturn.formats.internal.pack;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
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
    Files.createDirectories(folder);
    try (Stream<Path> all = Files.list(folder)) {
      for (Path earlier : all.filter(Mod::isBuiltZip).toList()) {
        Files.delete(earlier);
      }
    }
    Path zip = folder.resolve(identity.id() + "-" + identity.version() + ".zip");
    ReproducibleZip.write(zip, files);
    return zip;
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
