package dev.kickturn.dev.internal;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the page and the terminal how the build stands, and what the plugins have thrown. */
final class Status {
  private static final int MOST_SOURCE_BYTES = 2 * 1024 * 1024;
  private static final int LONGEST_SOURCE_LINE = 300;
  private static final int MOST_SHOWN = 50;

  private final Feed feed;
  private final Watcher watcher;
  private final Consumer<String> terminal;
  private List<Mistake> printedOfBuild = List.of();
  private List<Mistake> printedErrors = List.of();
  private boolean faulty;

  /** The source is the text of the line. */
  record Quoted(@Nullable String file, int line, String message, @Nullable String source) {}

  record State(boolean building, List<Quoted> mistakes, List<Quoted> warnings) {}

  Status(Feed feed, Watcher watcher, Consumer<String> terminal) {
    this.feed = feed;
    this.watcher = watcher;
    this.terminal = terminal;
    feed.publish(
        Map.of("build", new State(true, List.of(), List.of()), "errors", List.of()), List.of());
  }

  synchronized void show(Build build) {
    feed.publish(
        "build", new State(!build.finished(), quoted(build.mistakes()), quoted(build.warnings())));
    print("error: ", build.mistakes(), printedOfBuild);
    print("warning: ", build.warnings(), printedOfBuild);
    if (faulty && build.mistakes().isEmpty()) {
      terminal.accept("The mistakes are mended.");
    }
    faulty = !build.mistakes().isEmpty();
    printedOfBuild = Stream.concat(build.mistakes().stream(), build.warnings().stream()).toList();
  }

  synchronized void showErrors(List<Mistake> errors) {
    feed.publish("errors", quoted(errors));
    errors.stream()
        .filter(it -> !printedErrors.contains(it))
        .forEach(it -> terminal.accept("error: " + it.message()));
    printedErrors = errors;
  }

  private void print(String label, List<Mistake> mistakes, List<Mistake> printed) {
    mistakes.stream()
        .filter(it -> !printed.contains(it))
        .forEach(it -> terminal.accept(label + it));
  }

  private List<Quoted> quoted(List<Mistake> mistakes) {
    return mistakes.stream().limit(MOST_SHOWN).map(this::quoted).toList();
  }

  /** Only a watched file is read, whatever a plugin's error may name. */
  private Quoted quoted(Mistake mistake) {
    String end = "/" + String.valueOf(mistake.file()).replace('\\', '/');
    List<Path> meant =
        watcher.files().stream()
            .filter(it -> ("/" + it.toString().replace('\\', '/')).endsWith(end))
            .toList();
    if (meant.size() != 1) {
      return new Quoted(mistake.file(), mistake.line(), mistake.message(), null);
    }
    Path file = meant.get(0);
    Path here = Path.of("").toAbsolutePath();
    String shown = (file.startsWith(here) ? here.relativize(file) : file).toString();
    return new Quoted(shown, mistake.line(), mistake.message(), lineOf(file, mistake.line()));
  }

  private static @Nullable String lineOf(Path file, int line) {
    try {
      String name = file.toString();
      return line < 1
          ? null
          : TextFiles.decode(InputFiles.read(name, file, MOST_SOURCE_BYTES))
              .lines()
              .skip(line - 1)
              .findFirst()
              .map(it -> Text.cut(it.strip(), LONGEST_SOURCE_LINE))
              .orElse(null);
    } catch (InvalidInputException goneOrNoText) {
      return null;
    }
  }
}
