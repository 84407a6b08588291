package dev.kickturn.packaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A folder that Kickturn installed, known by the receipt that it left there.
 *
 * @param project tells the project that it came from, whatever the plugin was called then
 * @param paths the files that Kickturn put there
 */
record Deployment(Path folder, String project, List<String> paths) {
  static final String RECEIPT = ".kickturn-deployed";

  private static final String HEADING = "Installed by Kickturn, which may replace the folder ";

  /** Empty for anything else: also for a link, and for a copy that someone gave another name. */
  static Optional<Deployment> at(Path folder) {
    if (!FileTrees.isFolder(folder)) {
      return Optional.empty();
    }
    List<String> lines;
    try {
      lines = Files.readAllLines(folder.resolve(RECEIPT));
    } catch (IOException missingOrUnreadable) {
      return Optional.empty();
    }
    return lines.size() >= 2 && lines.get(0).equals(HEADING + folder.getFileName())
        ? Optional.of(new Deployment(folder, lines.get(1), lines.subList(2, lines.size())))
        : Optional.empty();
  }

  static byte[] receipt(String id, String project, Collection<String> paths) {
    List<String> lines = new ArrayList<>(List.of(HEADING + id, project));
    lines.addAll(paths);
    return (String.join("\n", lines) + "\n").getBytes(UTF_8);
  }

  String name() {
    return String.valueOf(folder.getFileName());
  }

  /** The files that the game or the player has added since, relative to the folder. */
  List<Path> additions() throws IOException {
    Set<Path> own = new HashSet<>(List.of(folder.resolve(RECEIPT)));
    paths.forEach(path -> own.add(folder.resolve(path)));
    List<Path> additions = new ArrayList<>();
    for (Path path : FileTrees.deepestFirst(folder)) {
      if (FileTrees.isFolder(path) || own.contains(path)) {
        continue;
      }
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        throw new InvalidInputException(
            path.toString(), "this junction cannot be carried over. Remove it, and deploy again");
      }
      additions.add(folder.relativize(path));
    }
    return additions;
  }

  boolean isCurrent(Mod mod) {
    return name().equals(mod.identity().id())
        && paths.equals(List.copyOf(mod.files().keySet()))
        && mod.isIn(folder);
  }
}
