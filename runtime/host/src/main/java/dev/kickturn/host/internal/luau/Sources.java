package dev.kickturn.host.internal.luau;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.internal.link.ByteStrings;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A plugin's entry, and the modules that it may require. */
final class Sources {
  private final PluginFiles files;
  private final String entry;
  private final Map<String, String> texts = new HashMap<>();

  /** Throws {@link InvalidInputException} if the entry is too large or cannot be read. */
  Sources(PluginFiles files, String entry) {
    this.files = files;
    this.entry = entry;
    try {
      read(entry);
    } catch (InvalidInputException e) {
      throw new InvalidInputException(files.describe(entry), e.faults());
    }
  }

  String entry() {
    return entry;
  }

  /** The text of the entry, or of a path that {@link #require} gave. */
  String text(String path) {
    return Objects.requireNonNull(texts.get(path));
  }

  /** Finds and reads a module, and returns its path; or raises why it cannot be had. */
  String require(String name) {
    String folder = entry.substring(0, entry.lastIndexOf('/') + 1);
    String given = name.startsWith("./") ? name.substring(2) : name;
    boolean complete = given.endsWith(".lua") || given.endsWith(".luau");
    String expected = complete ? given : given + ".lua";
    Optional<String> fault = PackagePaths.fault(expected);
    if (fault.isPresent()) {
      throw failure(name, fault.get());
    }

    String path =
        (complete ? Stream.of(given) : Stream.of(given + ".luau", expected))
            .flatMap(candidate -> files.resolve(folder + candidate).stream())
            .findFirst()
            .orElseThrow(() -> failure(name, "there is no " + folder + expected));
    try {
      read(path);
      return path;
    } catch (InvalidInputException e) {
      throw failure(name, String.join("; ", e.lines()));
    }
  }

  private void read(String path) {
    if (!texts.containsKey(path)) {
      texts.put(path, ByteStrings.decode(files.read(path, GameManifest.MAX_SOURCE_BYTES)));
    }
  }

  private static IllegalArgumentException failure(String name, String why) {
    return new IllegalArgumentException("require(" + Text.quote(name) + "): " + why);
  }
}
