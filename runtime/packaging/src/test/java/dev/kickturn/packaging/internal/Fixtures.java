package dev.kickturn.packaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import javax.imageio.ImageIO;

/** Files for the tests of packages. */
final class Fixtures {
  static final byte[] CLIP =
      FasWriter.write(
          FasContent.of(Motion.builder().add(0, new Pose(8)).add(1, new Pose(8)).build()));

  private Fixtures() {}

  static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }

  static byte[] image(String format, int width, int height) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), format, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  static Path writeFolder(Path folder, Map<String, byte[]> files) {
    files.forEach((path, bytes) -> OutputFiles.writeIfChanged(folder.resolve(path), bytes));
    return folder;
  }

  static Map<String, String> textsIn(Path location) {
    Map<String, String> texts = new TreeMap<>();
    try (PluginFiles files = PluginFiles.open(location)) {
      files.readAll().forEach((path, bytes) -> texts.put(path, new String(bytes, UTF_8)));
    }
    return texts;
  }
}
