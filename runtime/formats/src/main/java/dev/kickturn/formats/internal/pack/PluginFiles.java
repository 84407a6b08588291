package dev.kickturn.formats.internal.pack;

import static java.util.Objects.requireNonNull;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestReader;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/**
 * Reads the files of a plugin by their paths, with {@code /} between folders. Only what is listed
 * on opening can be read and nothing is unpacked, so {@code ..} leads nowhere. A folder's links are
 * followed.
 */
public final class PluginFiles implements AutoCloseable {
  private final Path location;
  private final SortedMap<String, Source> files;
  private final UnaryOperator<String> describer;
  private final Closeable resource;

  private interface Source {
    InputStream open() throws IOException;
  }

  private interface Reading {
    byte[] from(InputStream in) throws IOException;
  }

  private PluginFiles(Path location, SortedMap<String, Source> files, Closeable resource) {
    this(location, files, path -> location + "/" + path, resource);
  }

  private PluginFiles(
      Path location,
      SortedMap<String, Source> files,
      UnaryOperator<String> describer,
      Closeable resource) {
    this.location = location;
    this.files = files;
    this.describer = describer;
    this.resource = resource;
  }

  /**
   * Opens a folder, a jar or a zip.
   *
   * @throws InvalidInputException if it is none of them, or is past the limits on its size
   */
  public static PluginFiles open(Path location) {
    try {
      return Files.isDirectory(location) ? openFolder(location) : openArchive(location);
    } catch (ZipException e) {
      throw new InvalidInputException(
          location.toString(), "not a plugin's jar, zip or folder (" + e.getMessage() + ")");
    } catch (IOException e) {
      throw FileErrors.unreadable(location.toString(), e);
    } catch (UncheckedIOException e) {
      throw FileErrors.unreadable(location.toString(), requireNonNull(e.getCause()));
    }
  }

  /** A folder of this name that is not written yet. */
  public static PluginFiles of(
      String name, Map<String, byte[]> content, UnaryOperator<String> describer) {
    SortedMap<String, Source> files = new TreeMap<>();
    content.forEach((path, bytes) -> files.put(path, () -> new ByteArrayInputStream(bytes)));
    return new PluginFiles(Path.of(name), files, describer, () -> {});
  }

  /** The name of the folder that the game would find this mod folder or zip in, and so its id. */
  public static String idOf(Path location) {
    Path last = location.toAbsolutePath().normalize().getFileName();
    String name = last == null ? "" : last.toString();
    return Files.isDirectory(location)
        ? name
        : name.replaceFirst("(?i)(-\\d+\\.\\d+\\.\\d+)?(\\.zip)?$", "");
  }

  public Path location() {
    return location;
  }

  /** Whether this is for the JVM, not the game. Never so for a zip: those must be sandboxed. */
  public boolean holdsClasses() {
    boolean archive = !Files.isDirectory(location);
    if (archive && PackagePaths.hasExtension(location.toString(), "zip")) {
      return false;
    }
    return (archive && PackagePaths.hasExtension(location.toString(), "jar"))
        || (resolve(GameManifest.FILE_NAME).isEmpty()
            && (has(Manifest.FILE_NAME)
                || files.keySet().stream().anyMatch(path -> path.endsWith(".class"))));
  }

  public SortedSet<String> paths() {
    return Collections.unmodifiableSortedSet(new TreeSet<>(files.keySet()));
  }

  public boolean has(String path) {
    return files.containsKey(path);
  }

  /** The file that Windows would open for this path, whatever its letter case. */
  public Optional<String> resolve(String path) {
    return has(path)
        ? Optional.of(path)
        : files.keySet().stream().filter(path::equalsIgnoreCase).findFirst();
  }

  /**
   * Reads a whole file.
   *
   * @throws InvalidInputException named by the path alone, if the file is missing, unreadable or
   *     over the limit
   */
  public byte[] read(String path, int limitBytes) {
    return read(path, path, in -> InputFiles.read(path, in, limitBytes));
  }

  /** As {@link #read(String, int)}, but a fault names the file by {@link #describe}. */
  public byte[] readDescribed(String path, int limitBytes) {
    return read(describe(path), path, in -> InputFiles.read(describe(path), in, limitBytes));
  }

  /** The first bytes of a file, or fewer if it is shorter. */
  public byte[] readStart(String path, int count) {
    return read(describe(path), path, in -> in.readNBytes(count));
  }

  /** Every file by its path, whatever its size: for what the build itself has made or resolved. */
  public SortedMap<String, byte[]> readAll() {
    SortedMap<String, byte[]> all = new TreeMap<>();
    files.keySet().forEach(path -> all.put(path, read(path, Integer.MAX_VALUE - 1)));
    return all;
  }

  /**
   * Reads {@code plugin.yaml}.
   *
   * @throws InvalidInputException if it is missing or at fault
   */
  public Manifest manifest() {
    if (!has(Manifest.FILE_NAME)) {
      throw new InvalidInputException(
          location.toString(),
          "not a Kickturn plugin: it has no " + Manifest.FILE_NAME + " at its root");
    }
    return ManifestReader.read(
        describe(Manifest.FILE_NAME), readDescribed(Manifest.FILE_NAME, Manifest.MAX_FILE_BYTES));
  }

  /** What to call one of these files where several plugins are about. */
  public String describe(String path) {
    return describer.apply(path);
  }

  @Override
  public void close() {
    try {
      resource.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] read(String place, String path, Reading reading) {
    Source source = files.get(path);
    if (source == null) {
      throw new InvalidInputException(place, "there is no such file in the plugin");
    }
    try (InputStream in = source.open()) {
      return reading.from(in);
    } catch (IOException e) {
      throw FileErrors.unreadable(place, e);
    }
  }

  private static PluginFiles openFolder(Path folder) throws IOException {
    SortedMap<String, Source> files = new TreeMap<>();
    String separator = folder.getFileSystem().getSeparator();
    try (Stream<Path> all = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> entries = all.skip(1).limit(Archive.MOST_ENTRIES + 1).toList();
      Archive.checkCount(folder.toString(), entries.size());
      entries.stream()
          .filter(Files::isRegularFile)
          .forEach(
              file ->
                  files.put(
                      folder.relativize(file).toString().replace(separator, "/"),
                      () -> Files.newInputStream(file)));
    }
    return new PluginFiles(folder, files, () -> {});
  }

  private static PluginFiles openArchive(Path location) throws IOException {
    Archive archive = Archive.open(location);
    SortedMap<String, Source> files = new TreeMap<>();
    archive.files().forEach(entry -> files.put(entry.getName(), () -> archive.read(entry)));
    return new PluginFiles(location, files, archive);
  }
}
