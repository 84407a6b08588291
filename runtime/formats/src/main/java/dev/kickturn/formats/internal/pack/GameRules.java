package dev.kickturn.formats.internal.pack;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What the game asks of a plugin's folder, and so of the zip that becomes one. */
public final class GameRules {
  private static final int MOST_FILES = 20_000;
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9_. -]{1,64}");
  private static final byte[] PROGRAM_START = {'M', 'Z'};
  private static final List<String> PROGRAM_EXTENSIONS =
      List.of(
          "exe dll sys scr com cpl msi msp bat cmd ps1 psm1 vbs vbe js jse wsf wsh hta lnk pif reg"
              .split(" "));

  private final PluginFiles files;
  private final Faults faults;

  private GameRules(PluginFiles files, Faults faults) {
    this.files = files;
    this.faults = faults;
  }

  /**
   * The id that the game gives the plugin in this mod folder or zip.
   *
   * @throws InvalidInputException if it takes no such id
   */
  public static String requireId(Path location) {
    String id = PluginFiles.idOf(location);
    if (!ID.matcher(id).matches()) {
      throw new InvalidInputException(
          location.toString(),
          "its name makes the plugin's id %s, but the game takes only 1 to 64 of letters, digits, spaces and _ - . Rename it."
              .formatted(Text.quote(id)));
    }
    return id;
  }

  public static void check(PluginFiles files, Faults faults) {
    faults.collect(() -> requireId(files.location()));
    checkAdmission(files, faults);
    files.paths().forEach(path -> PackagePaths.fault(path).ifPresent(it -> faults.add(path, it)));
    new GameRules(files, faults).checkCollisions();
  }

  /** What keeps the game from loading the plugin, and so keeps every tool from playing it. */
  static void checkAdmission(PluginFiles files, Faults faults) {
    GameRules rules = new GameRules(files, faults);
    faults.collect(() -> rules.checkSource(GameManifest.parse(files).entry()));
    if (files.paths().size() > MOST_FILES) {
      faults.addForWhole(
          "it has %s files, and the game refuses a plugin with over %s"
              .formatted(files.paths().size(), MOST_FILES));
    } else {
      files.paths().forEach(path -> faults.collect(() -> rules.checkFile(path)));
    }
  }

  private void checkFile(String path) {
    for (String extension : PROGRAM_EXTENSIONS) {
      if (PackagePaths.hasExtension(path, extension)) {
        faults.add(path, "the game refuses a plugin that has a ." + extension + " file");
      }
    }
    if (Arrays.equals(files.readStart(path, PROGRAM_START.length), PROGRAM_START)) {
      faults.add(
          path,
          "it starts with \"MZ\" as a Windows program does, so the game refuses the whole plugin");
    }
    if (PackagePaths.isSource(path)) {
      checkSource(path);
    }
  }

  private void checkSource(String path) {
    int limit = GameManifest.MAX_SOURCE_BYTES;
    if (files.readStart(path, limit + 1).length > limit) {
      faults.add(path, "the game does not load a source file of over " + Text.size(limit));
    }
  }

  /** Folders count too: Windows cannot hold "Data" beside "data", whichever kind each is. */
  private void checkCollisions() {
    Map<String, String> taken = new HashMap<>();
    for (String path : files.paths()) {
      // A path of any length would cost its square in folders' names, and is a fault already.
      if (path.length() > PackagePaths.PATH_BYTES) {
        continue;
      }
      int end = 0;
      while (end < path.length()) {
        int slash = path.indexOf('/', end);
        end = slash < 0 ? path.length() : slash + 1;
        String name = path.substring(0, end);
        String key = PackagePaths.collisionKey(slash < 0 ? path : path.substring(0, slash));
        String other = taken.putIfAbsent(key, name);
        if (other != null && !other.equals(name)) {
          faults.add(
              path,
              "%s and %s are one name to the game, which runs on Windows and ignores letter case"
                  .formatted(Text.quote(name), Text.quote(other)));
          break;
        }
      }
    }
  }
}
