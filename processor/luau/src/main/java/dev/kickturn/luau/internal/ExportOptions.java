package dev.kickturn.luau.internal;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.luau.internal.optimise.Dump;
import dev.kickturn.luau.internal.optimise.Pass;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * How a plugin is compiled. Without a dump, equal options have the same {@code toString}.
 *
 * @param minify whether the output goes without names and layout
 * @param skipped the optional passes to leave out
 */
public record ExportOptions(boolean minify, Set<Pass> skipped, @Nullable Dump dump) {
  public static final ExportOptions DEFAULT = new ExportOptions(false);

  public ExportOptions {
    skipped = Collections.unmodifiableSet(new TreeSet<>(skipped));
  }

  public ExportOptions(boolean minify) {
    this(minify, Set.of(), null);
  }

  /** Suggests minifying an export of these options that is within a tenth of the game's limit. */
  public Optional<String> sizeWarning(Exported exported) {
    int bytes = exported.source().length();
    return minify || bytes < GameManifest.MAX_SOURCE_BYTES * 0.9
        ? Optional.empty()
        : Optional.of(
            ("The plugin compiles to %s of Luau, and the game loads at most %s."
                    + " -Dkickturn.minify makes it smaller, by leaving out names and layout.")
                .formatted(Text.size(bytes), Text.size(GameManifest.MAX_SOURCE_BYTES)));
  }
}
