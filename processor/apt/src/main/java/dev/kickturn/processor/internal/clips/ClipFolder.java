package dev.kickturn.processor.internal.clips;

import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The clips in a folder and its subfolders, each read and checked once. */
public final class ClipFolder {
  /** The folder's name in the package. */
  public static final String ROOT = "clips";

  public static final ClipFolder EMPTY = new ClipFolder();

  private static final Set<String> SYSTEM_FOLDERS =
      Set.of("__MACOSX", "$RECYCLE.BIN", "System Volume Information", "@eaDir");

  private final SortedMap<String, ClipFile> clips = new TreeMap<>();
  private final SortedMap<String, FoundLayer> layers = new TreeMap<>();
  private final SortedMap<String, Path> recipes = new TreeMap<>();
  private final SortedMap<String, String> unreadable = new TreeMap<>();

  private ClipFolder() {}

  /**
   * Reads every {@code .fas}, {@code .clip} and {@code .layer} file, but for those that are hidden
   * or left by an editor or operating system. A missing folder is empty. A fault is recorded, never
   * thrown.
   */
  public static ClipFolder scan(Path dir) {
    ClipFolder folder = new ClipFolder();
    if (Files.isRegularFile(dir)) {
      folder.unreadable.put(ROOT, "this is a file, not a folder");
    } else if (!Files.notExists(dir)) {
      try {
        Files.walkFileTree(
            dir, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, folder.new Walk(dir));
      } catch (IOException e) {
        folder.unreadable.put(ROOT, describe(e));
      }
    }
    return folder;
  }

  /** The paths in the package, such as {@code clips/wave.fas}, sorted. Bad clips are included. */
  public List<String> paths() {
    return List.copyOf(clips.keySet());
  }

  /** The clips, sorted by path. */
  public List<ClipFile> clips() {
    return List.copyOf(clips.values());
  }

  public Optional<ClipFile> find(String path) {
    return Optional.ofNullable(clips.get(path));
  }

  /** The layers, sorted by path. Bad ones are included. */
  public List<FoundLayer> layers() {
    return List.copyOf(layers.values());
  }

  /** The file of each clip and layer, by its path in the package. */
  public SortedMap<String, Path> files() {
    SortedMap<String, Path> files = new TreeMap<>();
    clips.forEach((path, clip) -> files.put(path, clip.file()));
    layers.forEach((path, layer) -> files.put(path, layer.file()));
    return files;
  }

  /** The recipes, by the path that each would have in the package. They are not among the clips. */
  public SortedMap<String, Path> recipes() {
    return Collections.unmodifiableSortedMap(recipes);
  }

  /** These clips and more from elsewhere, by their paths in the package. */
  public ClipFolder with(Map<String, Path> more) {
    ClipFolder all = new ClipFolder();
    all.clips.putAll(clips);
    all.unreadable.putAll(unreadable);
    all.layers.putAll(layers);
    more.forEach(all::add);
    return all;
  }

  /** The folders that could not be listed, by their path in the package, each with the reason. */
  public SortedMap<String, String> unreadable() {
    return Collections.unmodifiableSortedMap(unreadable);
  }

  private void add(String path, Path file) {
    if (PackagePaths.isLayer(path)) {
      layers.put(path, FoundLayer.read(path, file));
    } else {
      clips.put(path, ClipFile.read(path, file));
    }
  }

  private static String describe(IOException failure) {
    return failure instanceof FileSystemLoopException
        ? "this link leads back to a folder around it"
        : "cannot be read: " + FileErrors.describe(failure);
  }

  private final class Walk extends SimpleFileVisitor<Path> {
    private final Path root;

    Walk(Path root) {
      this.root = root;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path dir, BasicFileAttributes attributes) {
      return isLitter(dir) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      String path = packagePath(file);
      if (!isLitter(file)
          && Stream.of("fas", "clip", "layer")
              .anyMatch(it -> PackagePaths.hasExtension(path, it))) {
        add(path, file);
      } else if (!isLitter(file) && PackagePaths.isRecipe(path)) {
        recipes.put(path, file);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      if (!isLitter(file)) {
        unreadable.put(packagePath(file), describe(failure));
      }
      return FileVisitResult.CONTINUE;
    }

    /** By name alone: Windows' hidden attribute would make a build depend on the machine. */
    private boolean isLitter(Path file) {
      String name = file.equals(root) ? "" : String.valueOf(file.getFileName());
      return name.startsWith(".") || name.startsWith("~$") || SYSTEM_FOLDERS.contains(name);
    }

    private String packagePath(Path file) {
      StringBuilder path = new StringBuilder(ROOT);
      if (!file.equals(root)) {
        root.relativize(file).forEach(part -> path.append('/').append(part));
      }
      return path.toString();
    }
  }
}
