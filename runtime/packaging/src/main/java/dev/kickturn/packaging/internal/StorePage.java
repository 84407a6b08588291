package dev.kickturn.packaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.internal.Hashes;
import java.util.regex.Pattern;

/**
 * Tells a README that is written for players from the one that the archetype wrote for the author.
 */
final class StorePage {
  /** What the comment starts with that keeps a README out of the package. */
  private static final Pattern KEPT_OUT = Pattern.compile("(?m)^<!-- Not for players\\b");

  /**
   * The README of the first release's archetype has no such comment. This is the hash of its words
   * below the title.
   */
  private static final String FIRST_TEMPLATE =
      "6138615be4573d8a06f0e4afb23aada4eecba95c75e4e6bf8557b5cdf1c6b766";

  private StorePage() {}

  static boolean isForPlayers(String readme) {
    String words =
        readme.replaceFirst(".*", "").replace("/kotlin`", "/java`").replaceAll("\\s+", "");
    return !KEPT_OUT.matcher(readme).find()
        && !Hashes.sha256(words.getBytes(UTF_8)).equals(FIRST_TEMPLATE);
  }
}
