package dev.kickturn.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.luau.internal.ExportOptions;
import dev.kickturn.luau.internal.Exported;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.IntStream;
import org.apache.maven.artifact.Artifact;

/**
 * The last export that succeeded, with a hash of all that went into it. It goes by content, since
 * javac rewrites every class when one clip or the POM changes.
 */
final class ExportCache {
  private static final String INPUTS = "inputs";
  private static final String SOURCE = "source";
  private static final String CLASS_LIBRARY = "usesClassLibrary";
  private static final String NEEDS = "needs";
  private static final String USED = "usesClassPathEntry.";

  private final Path file;
  private final List<Path> classPath;
  private final String inputs;

  ExportCache(
      Path file, List<Path> classPath, String entry, ExportOptions options, List<Artifact> sdk)
      throws IOException {
    this.file = file;
    this.classPath = classPath;
    List<String> parts = new ArrayList<>(List.of(entry, options.toString()));
    for (Path location : classPath) {
      parts.add(hash(location));
    }
    for (Artifact artifact : sdk) {
      // A release never changes, but Kickturn is rebuilt from its checkout under one version.
      boolean mayChange = artifact.isSnapshot() || artifact.getGroupId().equals("dev.kickturn");
      parts.add(mayChange ? hash(artifact.getFile().toPath()) : artifact.getId());
    }
    inputs = hash(parts);
  }

  /** Empty if an input has changed since, or there is no usable record. */
  Optional<Exported> read() {
    Properties saved = new Properties();
    try (Reader in = Files.newBufferedReader(file)) {
      saved.load(in);
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      return Optional.empty();
    }
    String source = saved.getProperty(SOURCE);
    if (source == null || !inputs.equals(saved.getProperty(INPUTS))) {
      return Optional.empty();
    }
    List<Path> used =
        IntStream.range(0, classPath.size())
            .filter(index -> Boolean.parseBoolean(saved.getProperty(USED + index)))
            .mapToObj(classPath::get)
            .toList();
    return Optional.of(
        new Exported(
            source,
            used,
            Boolean.parseBoolean(saved.getProperty(CLASS_LIBRARY)),
            saved.getProperty(NEEDS, "").lines().toList()));
  }

  void write(Exported luau) throws IOException {
    Map<String, String> values = new HashMap<>();
    values.put(INPUTS, inputs);
    values.put(SOURCE, luau.source());
    values.put(NEEDS, String.join("\n", luau.needs()));
    values.put(CLASS_LIBRARY, String.valueOf(luau.usesClassLibrary()));
    for (int index = 0; index < classPath.size(); index++) {
      values.put(USED + index, String.valueOf(luau.usedClassPath().contains(classPath.get(index))));
    }
    OutputFiles.writeIfChanged(file, PropertiesText.of(values).getBytes(UTF_8));
  }

  private static String hash(Path location) throws IOException {
    if (!Files.isDirectory(location)) {
      return Hashes.sha256(Files.readAllBytes(location));
    }
    List<String> parts = new ArrayList<>();
    try (PluginFiles files = PluginFiles.open(location)) {
      for (String path : files.paths()) {
        if (path.endsWith(".class")) {
          parts.add(path + " " + hash(location.resolve(path)));
        }
      }
    }
    return hash(parts);
  }

  private static String hash(List<String> parts) {
    return Hashes.sha256(String.join("\n", parts).getBytes(UTF_8));
  }
}
