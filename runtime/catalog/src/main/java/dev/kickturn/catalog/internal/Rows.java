package dev.kickturn.catalog.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** Reads a table that lies beside this class: each line as its words, without the comments. */
final class Rows {
  private Rows() {}

  static List<List<String>> read(String name) {
    try (InputStream in = Objects.requireNonNull(Rows.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(line -> List.of(line.split(" +", -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A row's first word: permissions joined by commas, or a dash for none. */
  static List<String> permissions(List<String> row) {
    return row.get(0).equals("-") ? List.of() : List.of(row.get(0).split(",", -1));
  }
}
