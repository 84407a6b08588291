package dev.kickturn.processor.internal.clips;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/**
 * One file of a clip folder. It has either facts or faults.
 *
 * @param path its path in the package, such as {@code clips/wave.fas}
 * @param sha256 in lower-case hex; empty if the file cannot be read
 */
public record ClipFile(
    String path, Path file, String sha256, Optional<ClipFacts> facts, List<String> faults) {

  static ClipFile read(String path, Path file) {
    try {
      FasFile clip = FasFile.read(path, file);
      return new ClipFile(path, file, clip.sha256(), Optional.of(ClipFacts.of(clip)), List.of());
    } catch (InvalidInputException e) {
      return new ClipFile(path, file, hash(file), Optional.empty(), e.faults());
    }
  }

  /** It streams, because being too large is one way for a file to be bad. */
  private static String hash(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      new DigestInputStream(in, digest).transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(digest.digest());
    } catch (IOException e) {
      return "";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }
}
