package dev.kickturn.packaging.internal;

import dev.kickturn.formats.internal.OutputFiles;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a zip or jar whose bytes depend on its files' paths and content, and on nothing else. */
public final class ReproducibleZip {
  /** A local time, so that the time zone plays no part. */
  private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  /** Readers that stream a jar look for its manifest only at the start. */
  private static final Comparator<String> ORDER =
      Comparator.comparing((String path) -> !path.equals(JarFile.MANIFEST_NAME))
          .thenComparing(Comparator.naturalOrder());

  private ReproducibleZip() {}

  public static void write(Path archive, Map<String, byte[]> files) {
    List<Map.Entry<String, byte[]>> sorted =
        files.entrySet().stream().sorted(Map.Entry.comparingByKey(ORDER)).toList();
    OutputFiles.write(
        archive,
        out -> {
          try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> file : sorted) {
              ZipEntry entry = new ZipEntry(file.getKey());
              entry.setTimeLocal(TIME);
              zip.putNextEntry(entry);
              zip.write(file.getValue());
            }
          }
        });
  }
}
