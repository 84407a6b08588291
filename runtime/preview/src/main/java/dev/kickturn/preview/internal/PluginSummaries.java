package dev.kickturn.preview.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.Manifest.PermissionUse;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.report.Usage;
import dev.kickturn.preview.internal.PluginSummary.ClipRow;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads what the page says of a plugin from its files, whether Kickturn built it or not. */
final class PluginSummaries {
  private static final String FULL = "left out: the page is full. Preview this file by itself.";

  private PluginSummaries() {}

  /**
   * Reads one plugin.
   *
   * @param usages what it did in each run, by its id
   * @param page is offered each sound clip, and says whether it has room
   */
  static PluginSummary read(
      PluginFiles files, Function<String, List<Usage>> usages, Predicate<Playable> page) {
    boolean forJvm = files.holdsClasses();
    GameManifest game = forJvm ? null : GameManifest.read(files);
    Manifest manifest = forJvm || files.has(Manifest.FILE_NAME) ? files.manifest() : null;
    String id = manifest != null ? manifest.identity().id() : PluginFiles.idOf(files.location());
    Gauges gauges = new Gauges();
    if (game != null) {
      gauges.noteSource(files.read(game.entry(), GameManifest.MAX_SOURCE_BYTES).length);
    }
    List<ClipRow> clips =
        files.paths().stream()
            .filter(path -> PackagePaths.hasExtension(path, "fas") || PackagePaths.isLayer(path))
            .map(path -> row(files, id, path, gauges, page))
            .toList();
    List<Usage> runs = usages.apply(id);
    return new PluginSummary(
        id,
        manifest == null ? "" : manifest.identity().version(),
        manifest == null ? "" : manifest.identity().description(),
        !runs.isEmpty(),
        clips,
        TrickTable.of(manifest, runs),
        permissions(manifest, game),
        gauges.list(manifest, runs));
  }

  private static ClipRow row(
      PluginFiles files, String id, String path, Gauges gauges, Predicate<Playable> page) {
    try {
      byte[] file = files.read(path, FasHeader.MAX_FILE_BYTES);
      Playable playable;
      List<List<String>> facts;
      if (PackagePaths.isLayer(path)) {
        LayerContent layer = LayerFile.read(path, file);
        playable = Playable.ofLayer(path, id, layer, file.length);
        facts = ClipTakes.facts(layer, file.length);
      } else {
        FasFile clip = FasFile.read(path, file);
        gauges.noteClip(clip);
        playable = Playable.ofClip(path, id, clip);
        facts = ClipTakes.facts(clip);
      }
      return page.test(playable)
          ? new ClipRow(path, facts, null)
          : new ClipRow(path, List.of(), FULL);
    } catch (InvalidInputException e) {
      return new ClipRow(path, List.of(), String.join("; ", e.faults()));
    }
  }

  /** The game's manifest says what is granted; only Kickturn's knows why. */
  private static List<PermissionUse> permissions(
      @Nullable Manifest manifest, @Nullable GameManifest game) {
    List<PermissionUse> reasons = manifest == null ? List.of() : manifest.permissions();
    if (game == null) {
      return reasons;
    }
    return game.permissions().stream()
        .map(
            name ->
                reasons.stream()
                    .filter(use -> use.name().equals(name))
                    .findFirst()
                    .orElse(new PermissionUse(name, List.of())))
        .toList();
  }
}
