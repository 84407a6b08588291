package dev.kickturn.packaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.TextFiles;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.formats.internal.pack.Archive;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Puts a plugin's package together. */
public final class ModAssembly {
  private static final List<String> PROJECT_FILES =
      List.of(ThunderstoreRules.README, ThunderstoreRules.ICON, ThunderstoreRules.CHANGELOG);

  private final SortedMap<String, byte[]> files = new TreeMap<>();

  /** Where each of the author's files came from, which is the place to mend a fault. */
  private final Map<String, String> origins = new HashMap<>();

  private final List<String> faults = new ArrayList<>();

  private ModAssembly() {}

  /**
   * Returns a package that keeps every rule of the game and of Thunderstore.
   *
   * @param luau the exported code
   * @param needs the functions that it calls and older builds lack
   * @throws InvalidInputException with every fault, each named by the author's own file
   */
  public static Mod assemble(ModSources sources, String luau, List<String> needs, Notices notices)
      throws IOException {
    ModAssembly assembly = new ModAssembly();
    Manifest manifest = assembly.addBuilt(sources.classes());
    assembly.addGenerated(manifest, sources.dependencies(), luau, notices);
    assembly.addProjectFiles(sources.project());
    sources.assets().forEach(assembly::add);
    assembly.addData(sources.data());
    assembly.finishPages(DefaultReadme.of(manifest, needs));
    assembly.check(manifest.identity().id());
    return new Mod(manifest.identity(), assembly.files);
  }

  private Manifest addBuilt(Path classes) {
    try (PluginFiles built = PluginFiles.open(classes)) {
      Manifest manifest = built.manifest();
      files.put(
          Manifest.FILE_NAME, built.readDescribed(Manifest.FILE_NAME, Manifest.MAX_FILE_BYTES));
      for (Manifest.ClipEntry clip : manifest.clips()) {
        files.put(clip.path(), built.readDescribed(clip.path(), FasHeader.MAX_FILE_BYTES));
      }
      for (Manifest.LayerEntry layer : manifest.layers()) {
        files.put(layer.path(), built.readDescribed(layer.path(), LayerFile.MAX_FILE_BYTES));
      }
      return manifest;
    }
  }

  private void addGenerated(
      Manifest manifest, List<String> dependencies, String luau, Notices notices) {
    List<String> permissions =
        manifest.permissions().stream().map(Manifest.PermissionUse::name).toList();
    files.put(
        GameManifest.FILE_NAME, new GameManifest(GameManifest.EXPORTED_ENTRY, permissions).write());
    files.put(GameManifest.EXPORTED_ENTRY, luau.getBytes(UTF_8));
    files.put(
        ThunderstoreManifest.FILE_NAME,
        ThunderstoreManifest.write(manifest.identity(), dependencies));
    origins.put(
        ThunderstoreManifest.FILE_NAME,
        "manifest.json, from the POM and its kickturn.dependencies");
    files.put(Notices.FILE_NAME, notices.text().getBytes(UTF_8));
  }

  private void addProjectFiles(Path project) throws IOException {
    for (String name : PROJECT_FILES) {
      find(project, name).ifPresent(file -> add(name, file));
    }
    files.computeIfAbsent(ThunderstoreRules.ICON, Resources::read);
  }

  private void finishPages(String defaultReadme) {
    byte[] readme = files.get(ThunderstoreRules.README);
    if (readme == null || !StorePage.isForPlayers(TextFiles.decode(readme))) {
      files.put(ThunderstoreRules.README, defaultReadme.getBytes(UTF_8));
    }
    files.computeIfPresent(ThunderstoreRules.README, (name, page) -> asUtf8(page));
    files.computeIfPresent(ThunderstoreRules.CHANGELOG, (name, page) -> asUtf8(page));
  }

  /** Drops a byte-order mark. What cannot be decoded stays, for the check to name its line. */
  private static byte[] asUtf8(byte[] page) {
    String text = TextFiles.decode(page);
    return text.indexOf(TextFiles.UNDECODABLE) < 0 ? text.getBytes(UTF_8) : page;
  }

  /** In any letter case, so that a project builds alike on Windows and elsewhere. */
  private static Optional<Path> find(Path folder, String name) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      List<String> spellings =
          all.map(file -> String.valueOf(file.getFileName()))
              .filter(name::equalsIgnoreCase)
              .sorted()
              .toList();
      return (spellings.contains(name) ? Optional.of(name) : spellings.stream().findFirst())
          .map(folder::resolve);
    }
  }

  private void addData(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return;
    }
    if (!Files.isDirectory(folder)) {
      faults.add(folder + ": the package's further files must be a folder");
      return;
    }
    try (PluginFiles data = PluginFiles.open(folder)) {
      List<String> paths =
          data.paths().stream().filter(path -> !PackagePaths.isLitter(path)).toList();
      long total = files.values().stream().mapToLong(bytes -> bytes.length).sum();
      for (String path : paths) {
        total += Files.size(folder.resolve(path));
      }
      Archive.checkTotal(folder.toString(), total);
      for (String path : paths) {
        Path file = folder.resolve(path);
        if (path.equalsIgnoreCase(ThunderstoreRules.README)) {
          add(ThunderstoreRules.README, file);
        } else {
          whyTaken(path)
              .ifPresentOrElse(why -> faults.add(file + ": " + why), () -> add(path, file));
        }
      }
    }
  }

  private Optional<String> whyTaken(String path) {
    if (PROJECT_FILES.stream().anyMatch(path::equalsIgnoreCase)) {
      return Optional.of("this file belongs beside the POM; move it there");
    }
    if (PackagePaths.collisionKey(path).startsWith("clips/")) {
      return Optional.of("the package's clips/ is made from the folder of clips; move this file");
    }
    return files.containsKey(path)
        ? Optional.of("Kickturn writes " + Text.quote(path) + " itself; remove or rename this file")
        : Optional.empty();
  }

  private void add(String path, Path file) {
    try {
      files.put(path, InputFiles.read(file.toString(), file, Archive.FILE_BYTES));
      origins.put(path, file.toString());
    } catch (InvalidInputException e) {
      faults.addAll(e.lines());
    }
  }

  private void check(String id) {
    try (PluginFiles all = PluginFiles.of(id, files, path -> origins.getOrDefault(path, path))) {
      faults.addAll(PackageCheck.modFaults(all));
    }
    if (!faults.isEmpty()) {
      throw InvalidInputException.ofLines(faults);
    }
  }
}
