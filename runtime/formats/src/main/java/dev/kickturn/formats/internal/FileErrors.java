package dev.kickturn.formats.internal;

import dev.kickturn.formats.InvalidInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.NoSuchFileException;

/** Puts a failed file operation into a user's words. */
public final class FileErrors {
  private FileErrors() {}

  public static InvalidInputException unreadable(String place, IOException cause) {
    String fault =
        cause instanceof NoSuchFileException
            ? "there is no such file"
            : "cannot be read: " + describe(cause);
    InvalidInputException exception = new InvalidInputException(place, fault);
    exception.initCause(cause);
    return exception;
  }

  /** Why it failed. The JDK's own message is often just the path. */
  public static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "access is denied";
    }
    if (failure instanceof FileSystemLoopException loop) {
      return "the link " + loop.getFile() + " leads back to a folder that holds it";
    }
    if (failure instanceof FileAlreadyExistsException taken) {
      return "the file " + taken.getFile() + " is in the way";
    }
    String reason =
        failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
    return reason != null ? reason : failure.getClass().getSimpleName();
  }
}
