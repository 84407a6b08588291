package dev.kickturn.dev.internal;

import dev.kickturn.preview.internal.Preview;
import java.nio.file.Path;
import java.util.List;

/** The result of building a {@link Project}. */
public sealed interface Build {
  /**
   * What to play and show from now on.
   *
   * <p>The server takes a copy of the plugins before it asks for another build, and plays that. So
   * they may be the very files that the author edits, or that the next build overwrites.
   *
   * @param plugins jars, zips or folders, as {@link dev.kickturn.host.PluginSource#of} takes them
   */
  record Good(List<Path> plugins, Preview preview, List<Mistake> warnings) implements Build {
    public Good {
      plugins = List.copyOf(plugins);
      warnings = List.copyOf(warnings);
    }
  }

  /** The last good build goes on running. */
  record Bad(List<Mistake> mistakes) implements Build {
    public Bad {
      mistakes = List.copyOf(mistakes);
    }
  }
}
