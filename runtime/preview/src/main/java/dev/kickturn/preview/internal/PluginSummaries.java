package dev.kickturn.preview.internal;

import dev.kickturn.Pop;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.Manifest.PermissionUse;
import dev.kickturn.formats.internal.motion.LayerFile;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.report.Usage;
import dev.kickturn.preview.internal.PluginSummary.ClipRow;
import dev.kickturn.preview.internal.PluginSummary.TrickClip;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what the page says of a plugin from its files, whether Kickturn built it or not. */
final class PluginSummaries {
  // A small zip can hold thousands of clips that each last an hour. These bound time and memory.
  private static final int MOST_POSES = 200_000;
  private static final int MOST_CHARACTERS = 16_000_000;
  private static final int LEAST_POSES_A_CLIP = 100;
  private static final String FULL = "left out: the page is full. Preview this file by itself.";

  private PluginSummaries() {}

  /**
   * Reads one plugin.
   *
   * @param usages what it did in each run
   * @param takes is given a take for each sound clip, until the page is full
   */
  static PluginSummary read(Path location, List<Usage> usages, Consumer<Take> takes) {
    try (PluginFiles files = PluginFiles.open(location)) {
      boolean forJvm = files.holdsClasses();
      GameManifest game = forJvm ? null : GameManifest.read(files);
      Manifest manifest = forJvm || files.has(Manifest.FILE_NAME) ? files.manifest() : null;
      String id = manifest != null ? manifest.identity().id() : PluginFiles.idOf(location);
      Gauges gauges = new Gauges();
      if (game != null) {
        gauges.noteSource(files.read(game.entry(), GameManifest.MAX_SOURCE_BYTES).length);
      }
      List<ClipRow> clips = new ArrayList<>();
      long poses = 0;
      long characters = 0;
      for (String path : files.paths()) {
        if (PackagePaths.hasExtension(path, "fas") || PackagePaths.isLayer(path)) {
          try {
            byte[] file = files.read(path, FasHeader.MAX_FILE_BYTES);
            FasFile clip = PackagePaths.isLayer(path) ? null : FasFile.read(path, file);
            if (clip != null) {
              gauges.noteClip(clip);
            }
            if (poses >= MOST_POSES || characters >= MOST_CHARACTERS) {
              clips.add(new ClipRow(path, List.of(), FULL));
              continue;
            }
            Take take =
                clip == null
                    ? ClipTakes.of(path, id, LayerFile.read(path, file), file.length)
                    : ClipTakes.of(path, id, clip);
            poses +=
                Math.max(
                    LEAST_POSES_A_CLIP,
                    Math.max(take.frames(), clip == null ? 0 : clip.header().frames()));
            characters += take.poses().length();
            takes.accept(take);
            clips.add(new ClipRow(path, take.facts(), null));
          } catch (InvalidInputException e) {
            clips.add(new ClipRow(path, List.of(), String.join("; ", e.faults())));
          }
        }
      }
      return new PluginSummary(
          id,
          manifest == null ? "" : manifest.identity().version(),
          manifest == null ? "" : manifest.identity().description(),
          !usages.isEmpty(),
          clips,
          tricks(manifest, usages),
          permissions(manifest, game),
          gauges.list(manifest, usages));
    }
  }

  private static List<TrickClip> tricks(@Nullable Manifest manifest, List<Usage> usages) {
    Stream<TrickClip> declared =
        Stream.ofNullable(manifest)
            .flatMap(it -> it.replacements().stream())
            .map(it -> entry(it.trick(), it.pop(), it.clip(), it.speed()));
    Stream<TrickClip> seen =
        usages.stream()
            .flatMap(it -> it.replacements().stream())
            .map(it -> entry(it.trick(), it.pop(), it.clip(), it.speed()));
    Stream<TrickClip> styled =
        Stream.ofNullable(manifest)
            .flatMap(it -> it.handlers().stream())
            .filter(handler -> handler.event().equals("style"))
            .map(Manifest.Handler::details)
            .map(
                it ->
                    new TrickClip(
                        it.getOrDefault("trick", ""),
                        it.getOrDefault("pop", "any"),
                        it.getOrDefault("layer", ""),
                        1));
    return Stream.of(declared, seen, styled).flatMap(it -> it).distinct().toList();
  }

  private static TrickClip entry(String trick, Pop pop, String clip, double speed) {
    return new TrickClip(trick, pop.name().toLowerCase(Locale.ROOT), clip, speed);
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
