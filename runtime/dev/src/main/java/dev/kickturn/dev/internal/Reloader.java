package dev.kickturn.dev.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.FileTrees;
import dev.kickturn.host.PluginSource;
import dev.kickturn.preview.internal.Shelf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts what each build has made into the game and on the page, unless it is there already. */
final class Reloader implements AutoCloseable {
  private final Feed feed;
  private final LiveGame game;
  private final Status status;
  private final Consumer<String> terminal;
  private final Path scratch;
  private Build.Content shown = new Build.Content(List.of(), List.of());
  private List<PluginCopy> tried = List.of();
  private @Nullable Path playedFrom;
  private volatile Shelf shelf = Shelf.EMPTY;
  private int shelves;
  private int loads;

  /** A page fetches the shelf again when the number changes. */
  record Contents(int number, List<String> plugins) {}

  Reloader(Feed feed, LiveGame game, Status status, Consumer<String> terminal) throws IOException {
    this.feed = feed;
    this.game = game;
    this.status = status;
    this.terminal = terminal;
    scratch = Files.createTempDirectory("kickturn-dev");
  }

  Shelf shelf() {
    return shelf;
  }

  synchronized void accept(Build build) {
    try {
      if (build.content() != null) {
        take(build.content());
      }
      status.show(build);
    } catch (InvalidInputException e) {
      status.show(new Build(null, Mistake.allOf(e), build.warnings(), true));
    }
  }

  @Override
  public void close() {
    delete(scratch);
  }

  private void take(Build.Content next) {
    List<PluginCopy> plugins = shown.plugins();
    if (!isSame(next.plugins(), tried)) {
      plugins = load(next.plugins()) ? next.plugins() : plugins;
      tried = next.plugins();
    }
    Build.Content now = new Build.Content(plugins, next.loose());
    if (!now.equals(shown) || shelves == 0) {
      shown = now;
      shelf = new Shelf(plugins.stream().map(PluginCopy::open).toList(), next.loose());
      feed.publish(
          "contents",
          new Contents(++shelves, game.ask(it -> it.run().simulation().host().plugins())));
    }
  }

  private boolean load(List<PluginCopy> plugins) {
    Path folder = scratch.resolve(String.valueOf(++loads));
    Path needless = folder;
    try {
      List<PluginSource> sources = new ArrayList<>();
      plugins.forEach(
          it -> sources.add(it.writeInto(folder.resolve(String.valueOf(sources.size())))));
      boolean started = game.load(sources);
      if (started) {
        terminal.accept(playedFrom == null ? "Loaded." : "Reloaded.");
        needless = playedFrom;
        playedFrom = folder;
      }
      return started;
    } finally {
      delete(needless);
    }
  }

  private static boolean isSame(List<PluginCopy> some, List<PluginCopy> others) {
    return some.size() == others.size()
        && IntStream.range(0, some.size()).allMatch(at -> some.get(at).isSameAs(others.get(at)));
  }

  private void delete(@Nullable Path folder) {
    try {
      if (folder != null) {
        FileTrees.delete(folder);
      }
    } catch (IOException e) {
      // Windows keeps the jar of a plugin that got stuck.
      terminal.accept("warning: " + folder + " is left behind: " + FileErrors.describe(e));
    }
  }
}
