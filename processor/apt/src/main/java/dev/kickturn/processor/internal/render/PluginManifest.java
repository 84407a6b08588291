package dev.kickturn.processor.internal.render;

import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.processor.internal.clips.ClipFile;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.model.Handler;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.model.Replacement;
import java.util.List;
import java.util.stream.Stream;

/** Describes a plugin without errors for {@code plugin.yaml}. */
public final class PluginManifest {
  private PluginManifest() {}

  public static Manifest of(
      Identity identity, String packageName, Plugin plugin, ClipFolder clips) {
    return new Manifest(
        identity,
        EntrySource.name(packageName).reflectionName(),
        plugin.permissions().entrySet().stream()
            .map(use -> new Manifest.PermissionUse(use.getKey(), List.copyOf(use.getValue())))
            .toList(),
        clips.clips().stream().map(PluginManifest::clip).toList(),
        plugin.replacements().stream().map(PluginManifest::replacement).toList(),
        Stream.concat(
                Definitions.entries(plugin.animations()).stream(),
                plugin.handlers().stream().map(PluginManifest::handler))
            .toList(),
        plugin.declared());
  }

  private static Manifest.ClipEntry clip(ClipFile clip) {
    return new Manifest.ClipEntry(
        clip.path(), clip.sha256(), clip.facts().orElseThrow().poseBytes());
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
