package dev.kickturn.dev.internal;

import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.PluginSource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A plugin's files at one moment. It is played while the author or a build changes the real ones.
 */
public final class PluginCopy {
  private final String name;
  private final boolean forJvm;
  private final SortedMap<String, byte[]> files;

  /** The name of a plugin for Luau is its id. */
  public PluginCopy(String name, boolean forJvm, Map<String, byte[]> files) {
    this.name = name;
    this.forJvm = forJvm;
    this.files = new TreeMap<>(files);
  }

  /** Hidden files, such as Git's, are left out. */
  public static PluginCopy of(PluginFiles plugin) {
    Map<String, byte[]> files = new HashMap<>();
    for (String path : plugin.paths()) {
      if (!("/" + path).contains("/.")) {
        files.put(path, plugin.readDescribed(path, Integer.MAX_VALUE - 1));
      }
    }
    return new PluginCopy(PluginFiles.idOf(plugin.location()), plugin.holdsClasses(), files);
  }

  /** With these files in place of its own. */
  public PluginCopy with(Map<String, byte[]> newer) {
    PluginCopy copy = new PluginCopy(name, forJvm, files);
    copy.files.putAll(newer);
    return copy;
  }

  public boolean has(String path) {
    return files.containsKey(path);
  }

  boolean isSameAs(PluginCopy other) {
    return name.equals(other.name)
        && files.keySet().equals(other.files.keySet())
        && files.entrySet().stream()
            .allMatch(it -> Arrays.equals(it.getValue(), other.files.get(it.getKey())));
  }

  PluginFiles open() {
    return PluginFiles.of(fileName(), files, path -> name + "/" + path);
  }

  /** Writes it into a folder, from where the host can load it. */
  PluginSource writeInto(Path folder) {
    Path archive = folder.resolve(fileName());
    OutputFiles.write(archive, this::writeArchive);
    return forJvm ? PluginSource.classes(archive, LoopGuard.LOADER) : PluginSource.of(archive);
  }

  private void writeArchive(OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        boolean guarded = forJvm && file.getKey().endsWith(".class");
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(
            guarded
                ? LoopGuard.addTo(name + "/" + file.getKey(), file.getValue())
                : file.getValue());
      }
    }
  }

  /** A zip's id is its name without one version, so the id keeps any of its own. */
  private String fileName() {
    return name + (forJvm ? ".jar" : "-0.0.0.zip");
  }
}
