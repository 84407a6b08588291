package dev.kickturn.dev.internal;

import dev.kickturn.preview.internal.Playable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the build of a {@link Project} stands.
 *
 * @param content what to play and show; null to go on with the last
 * @param finished false if a further report will follow
 */
public record Build(
    @Nullable Content content, List<Mistake> mistakes, List<Mistake> warnings, boolean finished) {
  /** The loose clips are in no plugin. */
  public record Content(List<PluginCopy> plugins, List<Playable> loose) {}
}
