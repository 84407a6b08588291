package dev.kickturn.preview.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.internal.motion.LayerContent;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A clip or layer that a page can play. Its poses are worked out only when they are asked for. */
public final class Playable {
  private final Listed listed;
  private final Supplier<Take> take;

  /** The plugin is the id of the one that it is in, or the name of its motion file. */
  record Listed(String kind, String name, @Nullable String plugin) {}

  /** A clip, with sentences about its making. */
  public record Made(FasFile clip, List<String> remarks) {}

  private Playable(String name, @Nullable String plugin, Supplier<Take> take) {
    listed = new Listed("clip", name, plugin);
    this.take = take;
  }

  public static Playable ofClip(String name, @Nullable String plugin, FasFile clip) {
    return ofImport(name, plugin, () -> new Made(clip, List.of()));
  }

  /** The supplier may throw an {@link InvalidInputException}. */
  public static Playable ofImport(String name, @Nullable String plugin, Supplier<Made> maker) {
    return new Playable(
        name,
        plugin,
        () -> {
          Made made = maker.get();
          return ClipTakes.of(name, plugin, made.clip(), made.remarks());
        });
  }

  public static Playable ofLayer(
      String name, @Nullable String plugin, LayerContent layer, int fileBytes) {
    return new Playable(name, plugin, () -> ClipTakes.of(name, plugin, layer, fileBytes));
  }

  Listed listed() {
    return listed;
  }

  Take take() {
    return take.get();
  }
}
