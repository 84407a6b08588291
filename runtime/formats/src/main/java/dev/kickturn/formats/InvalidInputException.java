package dev.kickturn.formats;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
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

  public static InvalidInputException unreadable(String place, IOException cause) {
    String fault =
        cause instanceof NoSuchFileException
            ? "there is no such file"
            : "cannot be read: " + describe(cause);
    InvalidInputException exception = new InvalidInputException(place, fault);
    exception.initCause(cause);
    return exception;
  }

  /** Why a file operation failed. The JDK's own message is often just the path. */
  public static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "access is denied";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return reason != null ? reason : failure.getClass().getSimpleName();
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
