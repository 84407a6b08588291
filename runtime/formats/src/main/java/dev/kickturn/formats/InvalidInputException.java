package dev.kickturn.formats;

import java.util.List;
import java.util.stream.Collectors;

/** A file that a user gave is at fault. The message is for that user, with no stack trace. */
public final class InvalidInputException extends RuntimeException {
  private final List<String> faults;

  /**
   * @param place the file's name, with {@code :line} if there is one
   * @param faults each says what is wrong and which rule it breaks
   */
  public InvalidInputException(String place, List<String> faults) {
    super(faults.stream().map(fault -> place + ": " + fault).collect(Collectors.joining("\n")));
    this.faults = List.copyOf(faults);
  }

  public InvalidInputException(String place, String fault) {
    this(place, List.of(fault));
  }

  private InvalidInputException(List<String> lines) {
    super(String.join("\n", lines));
    this.faults = List.copyOf(lines);
  }

  /** For faults in several files: each line starts with its own file's name. */
  public static InvalidInputException ofLines(List<String> lines) {
    return new InvalidInputException(lines);
  }

  /** The message, a line for each fault. */
  public List<String> lines() {
    return String.valueOf(getMessage()).lines().toList();
  }

  /** What is wrong, without the file's name. */
  public List<String> faults() {
    return faults;
  }
}
