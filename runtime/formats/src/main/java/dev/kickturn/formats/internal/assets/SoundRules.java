package dev.kickturn.formats.internal.assets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;

/** What the game asks of a WAV that a plugin plays. */
public final class SoundRules {
  public static final int MAX_FILE_BYTES = 8 * 1024 * 1024;
  private static final double LONGEST_SECONDS = 30;
  private static final int PCM = 1;
  private static final int FLOAT = 3;

  /** The real encoding is then at the start of the format's extension. */
  private static final int EXTENSIBLE = 0xFFFE;

  private SoundRules() {}

  public static boolean isSound(String path) {
    return PackagePaths.hasExtension(path, "wav");
  }

  /**
   * Returns the sound's seconds.
   *
   * @throws InvalidInputException if the game would not play the file
   */
  public static double check(String place, byte[] file) {
    if (!tag(file, 0).equals("RIFF") || !tag(file, 8).equals("WAVE")) {
      throw new InvalidInputException(
          place, "this is no WAV, whatever its name; export it as one, in 16-bit PCM");
    }
    ByteBuffer format = chunk(file, "fmt ");
    int sampleBytes = chunk(file, "data").limit();
    if (format.limit() < 16 || sampleBytes == 0) {
      throw new InvalidInputException(place, "this WAV is empty, damaged or cut short");
    }
    double seconds = sampleBytes / bytesASecond(place, format);
    if (seconds > LONGEST_SECONDS) {
      throw new InvalidInputException(
          place,
          "it lasts %s, and the game plays a sound of at most %s"
              .formatted(Text.seconds(seconds), Text.seconds(LONGEST_SECONDS)));
    }
    return seconds;
  }

  private static double bytesASecond(String place, ByteBuffer format) {
    int encoding = format.getChar(format.getChar(0) == EXTENSIBLE && format.limit() >= 26 ? 24 : 0);
    int channels = format.getChar(2);
    int rate = format.getInt(4);
    int bits = format.getChar(14);
    if (!(encoding == PCM
        ? Set.of(8, 16, 24, 32).contains(bits)
        : encoding == FLOAT && bits == 32)) {
      throw new InvalidInputException(
          place,
          "the game plays only PCM of 8, 16, 24 or 32 bits and 32-bit floats; export it in 16-bit PCM");
    }
    if (channels < 1 || channels > 8 || rate < 4_000 || rate > 192_000) {
      throw new InvalidInputException(
          place,
          "it has %s at %s Hz, and the game plays 1 to 8 at 4000 to 192000 Hz"
              .formatted(Text.count(channels, "channel"), rate));
    }
    return (double) rate * channels * bits / 8;
  }

  /** Empty if there is none. A recorder that was cut off leaves a length past the file's end. */
  private static ByteBuffer chunk(byte[] file, String name) {
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 12; at + 8 <= file.length; ) {
      long claimed = Integer.toUnsignedLong(bytes.getInt(at + 4));
      int length = (int) Math.min(claimed, file.length - at - 8);
      if (tag(file, at).equals(name)) {
        return bytes.slice(at + 8, length).order(ByteOrder.LITTLE_ENDIAN);
      }
      at += 8 + length + length % 2;
    }
    return ByteBuffer.allocate(0);
  }

  private static String tag(byte[] file, int at) {
    return at + 4 <= file.length ? new String(file, at, 4, ISO_8859_1) : "";
  }
}
