package dev.kickturn.processor.internal.clips;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.formats.internal.motion.LayerFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One layer of a clip folder. It has either content or faults.
 *
 * @param path its path in the package, such as {@code clips/wave.layer}
 */
public record FoundLayer(
    String path,
    Path file,
    String sha256,
    int bytes,
    Optional<LayerContent> content,
    List<String> faults) {
  static FoundLayer read(String path, Path file) {
    try {
      byte[] bytes = InputFiles.read(path, file, LayerFile.MAX_FILE_BYTES);
      return new FoundLayer(
          path,
          file,
          Hashes.sha256(bytes),
          bytes.length,
          Optional.of(LayerFile.read(path, bytes)),
          List.of());
    } catch (InvalidInputException e) {
      return new FoundLayer(path, file, "", 0, Optional.empty(), e.faults());
    }
  }
}
