package dev.kickturn.authoring.internal.importing.take;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What one import has to tell its user. */
public final class Notes {
  private static final int MOST_LISTED = 100;

  /** The time to compare two names grows with the square of their length. */
  private static final int LONGEST_GUESSED = 100;

  private final String name;
  private final List<String> report = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final List<Path> inputs = new ArrayList<>();

  public Notes(String name, Path file) {
    this.name = name;
    inputs.add(file);
  }

  public String name() {
    return name;
  }

  public void report(String subject, String finding) {
    report.add("%-14s %s".formatted(subject, finding));
  }

  public void warn(String warning) {
    warnings.add(warning);
  }

  public void read(Path file) {
    inputs.add(file);
  }

  /** For the caller to throw. */
  public InvalidInputException fault(String problem) {
    return new InvalidInputException(name, problem);
  }

  public InvalidInputException fault(int line, String problem) {
    return new InvalidInputException(name + ":" + line, problem);
  }

  public List<String> report() {
    return List.copyOf(report);
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  public List<Path> inputs() {
    return List.copyOf(inputs);
  }

  /** The name in quotes, and then the one that was meant, or else those that there are. */
  public static String unknown(String name, List<String> names) {
    String guess = name.length() > LONGEST_GUESSED ? "" : Spelling.didYouMean(name, names);
    return Text.quote(name) + "." + (guess.isEmpty() ? " It has " + list(names) + "." : guess);
  }

  /** Names from the file, in quotes; a very long list is cut. */
  public static String list(List<String> given) {
    List<String> names = given.stream().filter(it -> !it.isEmpty()).toList();
    String listed =
        names.stream().limit(MOST_LISTED).map(Text::quote).collect(Collectors.joining(", "));
    int more = names.size() - MOST_LISTED;
    return more > 0 ? listed + " and " + more + " more" : listed;
  }
}
