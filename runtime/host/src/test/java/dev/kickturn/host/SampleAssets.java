package dev.kickturn.host;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Pictures and sounds as the JDK's own writers make them. */
public final class SampleAssets {
  private SampleAssets() {}

  public static byte[] picture(String format, int width, int height) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), format, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  public static byte[] sound(double seconds) {
    return sound(seconds, new AudioFormat(8000, 16, 1, true, false));
  }

  public static byte[] sound(double seconds, AudioFormat format) {
    int frames = (int) (seconds * format.getFrameRate());
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (AudioInputStream silence =
        new AudioInputStream(
            new ByteArrayInputStream(new byte[frames * format.getFrameSize()]), format, frames)) {
      AudioSystem.write(silence, AudioFileFormat.Type.WAVE, file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
