package dev.kickturn.maven;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * Follows the game's log from now on. It is opened only for each look, so the game may replace it.
 */
final class GameLog {
  private static final int MOST_BYTES_A_LOOK = 1024 * 1024;

  private final File file;
  private long position;

  GameLog(Path file) {
    this.file = file.toFile();
    position = this.file.length();
  }

  /** The whole lines since the last look that are by or about one of these plugins. */
  List<String> newLinesOf(Set<String> ids) {
    return newText()
        .lines()
        .filter(
            line ->
                ids.stream()
                    .anyMatch(
                        id -> line.contains("[" + id + "]") || line.contains("Plugin " + id + " ")))
        .map(line -> line.replaceAll("\\p{Cc}", " "))
        .toList();
  }

  private String newText() {
    try (RandomAccessFile log = new RandomAccessFile(file, "r")) {
      long length = log.length();
      position = Math.max(length < position ? 0 : position, length - MOST_BYTES_A_LOOK);
      byte[] bytes = new byte[(int) (length - position)];
      log.seek(position);
      log.readFully(bytes);
      int whole = new String(bytes, ISO_8859_1).lastIndexOf('\n') + 1;
      position += whole;
      return new String(bytes, 0, whole, UTF_8);
    } catch (IOException notThereOrBeingReplaced) {
      position = file.exists() ? position : 0;
      return "";
    }
  }
}
