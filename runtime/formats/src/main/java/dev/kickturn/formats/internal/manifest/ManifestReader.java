package dev.kickturn.formats.internal.manifest;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.yaml.GeneratedYaml;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code plugin.yaml}. It passes over unknown keys, which a later release may have added. */
public final class ManifestReader {
  /** Read first and alone, since a newer format may lay out all the rest in another way. */
  private record Header(int format) {}

  private ManifestReader() {}

  /**
   * Reads a manifest.
   *
   * @param name what to call the file in a fault
   * @throws InvalidInputException if it is not one that this release can use
   */
  public static Manifest read(String name, byte[] file) {
    int format = GeneratedYaml.read(name, file, Header.class).format();
    if (format < 1 || format > Manifest.FORMAT) {
      throw new InvalidInputException(
          name,
          "format %s is from %s Kickturn; this one reads up to format %s"
              .formatted(format, format < 1 ? "no" : "a newer", Manifest.FORMAT));
    }
    Manifest manifest = GeneratedYaml.read(name, file, ManifestFile.class).manifest();
    List<String> faults = new ArrayList<>(manifest.identity().faults());
    if (manifest.clips().stream()
        .anyMatch(it -> it.poseBytes() < 0 || it.poseBytes() > Integer.MAX_VALUE)) {
      faults.add("\"poseBytes\" must be from 0 to " + Integer.MAX_VALUE);
    }
    if (!manifest.replacements().stream().allMatch(it -> Double.isFinite(it.speed()))) {
      faults.add("\"speed\" must be a finite number");
    }
    if (!faults.isEmpty()) {
      throw new InvalidInputException(name, faults);
    }
    return manifest;
  }
}
