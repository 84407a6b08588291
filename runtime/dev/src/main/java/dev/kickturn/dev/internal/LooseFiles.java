package dev.kickturn.dev.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.LuauUnavailableException;
import dev.kickturn.host.internal.luau.SyntaxCheck;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The files and folders that the command line was given. One with a mistake holds up no other. */
public final class LooseFiles implements Project {
  private final List<Path> given;
  private final Path scenarios;
  private final Map<Path, Item> items = new LinkedHashMap<>();

  /** One file or plugin, with the last of it that was good. */
  private static final class Item {
    final Set<Path> inputs = new HashSet<>();
    Build.Content content = new Build.Content(List.of(), List.of());
    List<Mistake> mistakes = List.of();
    List<Mistake> warnings = List.of();
  }

  /**
   * Takes plugins, clips, recipes, motion files and folders of those.
   *
   * @throws InvalidInputException if one is not there
   */
  public LooseFiles(List<Path> paths, Path scenarios) {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new InvalidInputException(path.toString(), "there is no such file or folder");
      }
      if (Files.exists(path.resolve("pom.xml"))) {
        throw new InvalidInputException(
            path.toString(), "this is a Maven project; run `mvn kickturn:dev` in it");
      }
    }
    given = paths.stream().map(it -> it.toAbsolutePath().normalize()).toList();
    this.scenarios = scenarios;
  }

  @Override
  public List<Path> watched() {
    return Stream.concat(given.stream(), items.values().stream().flatMap(it -> it.inputs.stream()))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public Path scenarios() {
    return scenarios;
  }

  @Override
  public void build(Set<Path> changed, Consumer<Build> report) {
    Map<Path, Item> before = new HashMap<>(items);
    items.clear();
    for (Path root : given) {
      for (Path path : contentOf(root)) {
        Item item = before.getOrDefault(path, new Item());
        items.put(path, item);
        if (item.inputs.isEmpty()
            || !item.mistakes.isEmpty()
            || changed.stream().anyMatch(file -> item.inputs.stream().anyMatch(file::startsWith))) {
          make(path, item);
        }
      }
    }
    Build.Content all =
        new Build.Content(all(it -> it.content.plugins()), all(it -> it.content.loose()));
    report.accept(new Build(all, all(it -> it.mistakes), all(it -> it.warnings), true));
  }

  private <T> List<T> all(Function<Item, List<T>> part) {
    return items.values().stream().flatMap(item -> part.apply(item).stream()).toList();
  }

  /** A folder with nothing to play is taken for a plugin, whose reader then says what it lacks. */
  private static List<Path> contentOf(Path path) {
    List<Path> found = new ArrayList<>();
    addPlayable(path, found, 0);
    return found.isEmpty() ? List.of(path) : found;
  }

  private static void addPlayable(Path path, List<Path> found, int depth) {
    File[] children = path.toFile().listFiles(child -> !child.getName().startsWith("."));
    if (children == null ? LooseClips.isOne(path) : isPluginFolder(path)) {
      found.add(path);
    } else if (children != null && depth < Watcher.DEEPEST) {
      Stream.of(children).sorted().forEach(child -> addPlayable(child.toPath(), found, depth + 1));
    }
  }

  private static boolean isPluginFolder(Path folder) {
    return Stream.of(GameManifest.FILE_NAME, Manifest.FILE_NAME)
        .anyMatch(it -> Files.exists(folder.resolve(it)));
  }

  private static void make(Path path, Item item) {
    item.inputs.add(path);
    item.mistakes = List.of();
    try {
      if (Files.isDirectory(path)
          || Stream.of("jar", "zip")
              .anyMatch(it -> PackagePaths.hasExtension(path.toString(), it))) {
        item.content = new Build.Content(List.of(plugin(path)), List.of());
      } else {
        LooseClips clips = new LooseClips(path, item.inputs);
        item.content = new Build.Content(List.of(), clips.read());
        item.warnings = clips.warnings().stream().map(Mistake::parse).toList();
      }
    } catch (InvalidInputException e) {
      item.mistakes = Mistake.allOf(e);
    } catch (LuauUnavailableException e) {
      item.mistakes = List.of(new Mistake(path.toString(), 0, String.valueOf(e.getMessage())));
    }
  }

  /** A module that is required only later would otherwise show its mistake only then. */
  private static PluginCopy plugin(Path path) {
    try (PluginFiles files = PluginFiles.open(path)) {
      if (!files.holdsClasses()) {
        GameManifest.read(files);
        List<String> faults = SyntaxCheck.faults(files);
        if (!faults.isEmpty()) {
          throw InvalidInputException.ofLines(faults);
        }
      }
      return PluginCopy.of(files);
    }
  }
}
