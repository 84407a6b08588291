package dev.kickturn.processor.internal.render;

import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.processor.internal.clips.ClipFile;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.Twin;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Describes a plugin without errors for {@code plugin.yaml}. */
public final class PluginManifest {
  private PluginManifest() {}

  public static Manifest of(
      Identity identity,
      String packageName,
      Plugin plugin,
      ClipFolder clips,
      Map<Twin, byte[]> twins) {
    return new Manifest(
        identity,
        EntrySource.name(packageName).reflectionName(),
        plugin.permissions().entrySet().stream()
            .map(use -> new Manifest.PermissionUse(use.getKey(), List.copyOf(use.getValue())))
            .toList(),
        Stream.concat(
                clips.clips().stream().map(clip -> clip(clip.path(), clip.sha256(), clip)),
                twins.entrySet().stream()
                    .map(
                        it ->
                            clip(
                                it.getKey().path(),
                                Hashes.sha256(it.getValue()),
                                it.getKey().original())))
            .toList(),
        plugin.replacements().stream().map(PluginManifest::replacement).toList(),
        Stream.concat(
                Definitions.entries(plugin.animations()).stream(),
                plugin.handlers().stream().map(PluginManifest::handler))
            .toList(),
        plugin.declared(),
        clips.layers().stream()
            .map(
                it ->
                    new Manifest.LayerEntry(
                        it.path(), it.sha256(), it.content().orElseThrow().additive()))
            .toList());
  }

  private static Manifest.ClipEntry clip(String path, String sha256, ClipFile clip) {
    return new Manifest.ClipEntry(path, sha256, clip.facts().orElseThrow().poseBytes());
  }

  private static Manifest.Replacement replacement(Replacement replacement) {
    return new Manifest.Replacement(
        replacement.gameTrick(),
        replacement.pop(),
        replacement.clip().value(),
        replacement.speed().value(),
        replacement.owner().canonicalName());
  }

  private static Manifest.Handler handler(Handler handler) {
    return new Manifest.Handler(
        handler.kind().id(),
        handler.owner().name().canonicalName(),
        handler.method(),
        handler.details());
  }
}
