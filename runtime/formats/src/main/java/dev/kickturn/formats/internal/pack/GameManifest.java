package dev.kickturn.formats.internal.pack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickturn.catalog.internal.Permission;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The content of {@code reskate-plugin.json}, which makes a folder a plugin to the game.
 *
 * @param entry the path of the Luau source that the game runs first
 * @param permissions by the game's names for them
 */
public record GameManifest(String entry, List<String> permissions) {
  public static final String FILE_NAME = "reskate-plugin.json";

  /** The entry of a plugin that Kickturn exports. */
  public static final String EXPORTED_ENTRY = "plugin/main.lua";

  /** The largest Luau source file that the game loads. */
  public static final int MAX_SOURCE_BYTES = 1024 * 1024;

  public static final int API = 1;

  private static final List<String> SIDES = List.of("client", "server", "both");
  private static final Map<String, String> NEEDED_BY_KEY =
      new TreeMap<>(Map.of("domains", "net.http", "content", "mods.read", "effects", "effects"));
  private static final Map<String, String> NEEDED_BY_PERMISSION =
      new TreeMap<>(
          Map.of(
              "world.physics.reuse", "world.physics",
              "effects.game", "effects",
              "events.physics.geometry", "events.physics"));
  private static final int MAX_FILE_BYTES = 64 * 1024;

  public GameManifest {
    permissions = List.copyOf(permissions);
  }

  /**
   * Admits a plugin as the game would, and reads its manifest. Like the game, it passes over
   * unknown keys and ignores the letter case of file names; the result spells the entry as the
   * plugin's file is spelled.
   *
   * @throws InvalidInputException with every fault for which the game refuses the plugin
   */
  public static GameManifest read(PluginFiles files) {
    Faults faults = new Faults(files);
    GameRules.checkAdmission(files, faults);
    if (!faults.lines().isEmpty()) {
      throw InvalidInputException.ofLines(faults.lines());
    }
    return parse(files);
  }

  /** The manifest alone, whatever the other files are. */
  public static GameManifest parse(PluginFiles files) {
    String path =
        files
            .resolve(FILE_NAME)
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        files.location().toString(),
                        "not a plugin for the game: it has no "
                            + FILE_NAME
                            + " at its root"
                            + whereInstead(files)));
    String place = files.describe(path);
    JsonNode root = Json.readObject(place, files.readDescribed(path, MAX_FILE_BYTES));
    List<String> faults = new ArrayList<>();
    JsonNode api = root.path("api");
    if (!api.isNumber() || api.doubleValue() != API) {
      faults.add(Json.mismatch("api", "the number " + API, api));
    }
    String entry = entry(root, files, faults);
    List<String> permissions = Json.texts(root, "permissions", faults);
    for (String permission : permissions) {
      if (Permission.named(permission).isEmpty() && !isDeclared(permission, files)) {
        faults.add(
            "the game has no permission %s, and refuses a plugin that asks for it.%s"
                .formatted(
                    Text.quote(permission), Spelling.didYouMean(permission, Permission.names())));
      }
    }
    JsonNode side = root.path("side");
    if (!side.isMissingNode() && !SIDES.contains(side.asText())) {
      faults.add(
          Json.mismatch("side", "client, server or both", side)
              + "."
              + Spelling.didYouMean(side.asText(), SIDES));
    }
    checkNeeds(root, permissions, faults);
    if (!faults.isEmpty()) {
      throw new InvalidInputException(place, faults);
    }
    return new GameManifest(entry, permissions);
  }

  /** What the game takes, but not in every build. */
  public List<String> warnings() {
    List<String> newer =
        permissions.stream()
            .flatMap(name -> Permission.named(name).stream())
            .filter(permission -> !permission.isInEveryBuild())
            .map(it -> "%s (from %s)".formatted(Text.quote(it.name()), it.firstBuild()))
            .toList();
    return newer.isEmpty()
        ? List.of()
        : List.of("older builds refuse a plugin that asks for " + String.join(", ", newer));
  }

  private static void checkNeeds(JsonNode root, List<String> permissions, List<String> faults) {
    NEEDED_BY_KEY.forEach(
        (key, needed) -> {
          if (!root.path(key).isEmpty() && !permissions.contains(needed)) {
            faults.add("\"%s\" needs the permission \"%s\"".formatted(key, needed));
          }
        });
    NEEDED_BY_PERMISSION.forEach(
        (name, needed) -> {
          if (permissions.contains(name) && !permissions.contains(needed)) {
            faults.add("the permission \"%s\" needs \"%s\" too".formatted(name, needed));
          }
        });
  }

  /** The file's bytes. */
  public byte[] write() {
    ObjectNode root = Json.object().put("api", API).put("entry", entry).put("side", "client");
    permissions.forEach(root.putArray("permissions")::add);
    return Json.write(root);
  }

  /** An author who declares a fork's permission has had the compiler's warning. */
  private static boolean isDeclared(String permission, PluginFiles files) {
    return files.resolve(Manifest.FILE_NAME).isPresent()
        && files.manifest().permissions().stream().anyMatch(it -> it.name().equals(permission));
  }

  /** Zipping a plugin's folder, and not its content, is the usual slip. */
  private static String whereInstead(PluginFiles files) {
    return files.paths().stream()
        .filter(path -> path.endsWith("/" + FILE_NAME))
        .findFirst()
        .map(path -> ", but has " + Text.quote(path) + "; that folder's content must be the root")
        .orElse("");
  }

  private static String entry(JsonNode root, PluginFiles files, List<String> faults) {
    JsonNode value = root.path("entry");
    if (!value.isTextual()) {
      faults.add(Json.mismatch("entry", "a path like " + Text.quote(EXPORTED_ENTRY), value));
      return "";
    }
    String entry = value.textValue();
    PackagePaths.fault(entry)
        .ifPresentOrElse(
            fault -> faults.add("\"entry\" is at fault. " + fault),
            () -> {
              if (!PackagePaths.isSource(entry)) {
                faults.add("the entry " + Text.quote(entry) + " must end in .lua or .luau");
              } else if (files.resolve(entry).isEmpty()) {
                faults.add(
                    "the entry %s is not in the plugin.%s"
                        .formatted(Text.quote(entry), Spelling.didYouMean(entry, files.paths())));
              }
            });
    return files.resolve(entry).orElse(entry);
  }
}
