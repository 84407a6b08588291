package dev.kickturn.packaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.Objects.requireNonNull;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.pack.GameManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The game's Mods folder, which the game may be watching while a plugin is installed in it. */
public final class ModsFolder {
  private static final String NAME = "Mods";
  private static final String LAUNCHER_FILE = "mods.json";

  private final Path mods;

  /**
   * What an install did.
   *
   * @param changed false if the folder held this very plugin already, and was not touched
   * @param formerNames the plugin's folders from before it was renamed, which are now gone
   */
  public record Installed(Path folder, boolean changed, List<String> formerNames) {}

  private ModsFolder(Path mods) {
    this.mods = mods;
  }

  /**
   * Takes an existing folder. None is created, since a mistyped path would then look like success.
   *
   * @throws InvalidInputException if this cannot be the Mods folder
   */
  public static ModsFolder at(Path folder) {
    ModsFolder mods = new ModsFolder(folder);
    mods.fault()
        .ifPresent(
            fault -> {
              throw new InvalidInputException(folder.toString(), fault);
            });
    return mods;
  }

  /** Whether it has the name, or the launcher's file, that the game's has. */
  public boolean looksLikeTheGames() {
    return String.valueOf(mods.toAbsolutePath().normalize().getFileName()).equalsIgnoreCase(NAME)
        || Files.exists(mods.resolve(LAUNCHER_FILE));
  }

  /**
   * Installs a plugin whole, in place of what Kickturn installed earlier under its name or from its
   * project. Files that were added to that folder since are kept.
   *
   * @throws InvalidInputException if the plugin's folder is someone else's, or cannot be written
   */
  public Installed install(Mod mod, Path project) {
    String id = mod.identity().id();
    Path folder = mods.resolve(id);
    try {
      Staging.recover(mods);
      String origin = Hashes.sha256(project.toRealPath().toString().getBytes(UTF_8));
      List<Deployment> earlier = earlierDeployments(id, origin);
      if (earlier.size() == 1 && earlier.get(0).isCurrent(mod)) {
        return new Installed(folder, false, List.of());
      }
      try (Staging staging = Staging.open(mods, id)) {
        fill(staging, mod, origin, earlier);
        staging.swapIn(earlier.stream().map(Deployment::folder).toList());
      }
      return new Installed(
          folder,
          true,
          earlier.stream().map(Deployment::name).filter(name -> !name.equals(id)).toList());
    } catch (IOException e) {
      InvalidInputException fault =
          new InvalidInputException(
              folder.toString(),
              "cannot be installed: "
                  + FileErrors.describe(e)
                  + ". Close any program that has the folder open, and check that you may write"
                  + " there.");
      fault.initCause(e);
      throw fault;
    }
  }

  /** Where the plugin with this id is installed, if it is. */
  public Path folderOf(String id) {
    return mods.resolve(id);
  }

  /** Where the game keeps the files that the plugin with this id writes. */
  public Path dataFolderOf(String id) {
    return mods.resolve(".reskate_plugin_data").resolve(id);
  }

  /** Where the game writes its log: beside itself, or else among the user's files on Windows. */
  public List<Path> logFiles() {
    Stream<Path> fallback =
        Stream.ofNullable(System.getenv("LOCALAPPDATA")).map(it -> Path.of(it, "ReSkate"));
    return Stream.concat(Stream.of(mods.toAbsolutePath().normalize().resolveSibling("")), fallback)
        .map(folder -> folder.resolve("logs/ReSkate.log"))
        .toList();
  }

  private Optional<String> fault() {
    if (!Files.isDirectory(mods)) {
      return Optional.of(
          (Files.exists(mods) ? "this is a file" : "there is no such folder")
              + "; give the game's Mods folder");
    }
    if (Files.exists(mods.resolve(GameManifest.FILE_NAME))) {
      return Optional.of("this is one plugin's folder; give the Mods folder that holds it");
    }
    if (!looksLikeTheGames() && Files.isDirectory(mods.resolve(NAME))) {
      return Optional.of("this is not the Mods folder. Did you mean " + mods.resolve(NAME) + "?");
    }
    return Optional.empty();
  }

  private List<Deployment> earlierDeployments(String id, String origin) throws IOException {
    List<Deployment> earlier = new ArrayList<>();
    try (Stream<Path> all = Files.list(mods)) {
      for (Path other : all.sorted().toList()) {
        boolean sameName = String.valueOf(other.getFileName()).equalsIgnoreCase(id);
        Optional<Deployment> deployment = Deployment.at(other);
        if (sameName && deployment.isEmpty()) {
          throw new InvalidInputException(
              other.toString(),
              "Kickturn did not install this, and so does not replace it. Uninstall it with the"
                  + " launcher, or move it out of the Mods folder.");
        }
        deployment.filter(it -> sameName || it.project().equals(origin)).ifPresent(earlier::add);
      }
    }
    return earlier;
  }

  private static void fill(Staging staging, Mod mod, String origin, List<Deployment> earlier)
      throws IOException {
    staging.write(mod.files());
    staging.write(
        Map.of(
            Deployment.RECEIPT,
            Deployment.receipt(mod.identity().id(), origin, mod.files().keySet())));
    for (Deployment deployment : earlier) {
      for (Path addition : deployment.additions()) {
        keep(deployment.folder().resolve(addition), staging.folder().resolve(addition));
      }
    }
  }

  private static void keep(Path file, Path copy) throws IOException {
    if (!Files.exists(copy, NOFOLLOW_LINKS)) {
      Files.createDirectories(requireNonNull(copy.getParent()));
      Files.copy(file, copy, NOFOLLOW_LINKS, COPY_ATTRIBUTES);
    } else if (Files.isDirectory(copy) || Files.mismatch(file, copy) >= 0) {
      throw new InvalidInputException(
          file.toString(),
          "Kickturn did not put this file here, and the plugin now has one of that name. Move or"
              + " delete this one.");
    }
  }
}
