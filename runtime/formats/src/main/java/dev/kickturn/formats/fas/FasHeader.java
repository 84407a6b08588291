package dev.kickturn.formats.fas;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kickturn.engine.Pose;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The start of a clip file, with counts that are safe to allocate for. Its marks are unchecked. */
public record FasHeader(FasVersion version, int joints, int frames, float takeoff, float landing) {
  public static final int MAX_FRAMES = 20_000;
  public static final int MAX_FILE_BYTES = 8 * 1024 * 1024;

  static final int BYTES = 20;
  static final int TRANSFORM_BYTES = Pose.CHANNELS * Float.BYTES;

  /**
   * Reads the header and checks all that it alone decides.
   *
   * @throws InvalidInputException if no plugin could load a file that starts like this
   */
  public static FasHeader read(String name, byte[] file) {
    if (file.length == 0) {
      throw new InvalidInputException(name, "the file is empty");
    }
    if (file.length > MAX_FILE_BYTES) {
      throw InputFiles.tooLarge(name, MAX_FILE_BYTES);
    }
    FasVersion version = version(name, file);
    if (file.length < BYTES) {
      throw new InvalidInputException(
          name,
          "the file is cut short: it has %s, and the header alone takes %s"
              .formatted(Text.count(file.length, "byte"), BYTES));
    }
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    long joints = Integer.toUnsignedLong(bytes.getInt(4));
    long frames = Integer.toUnsignedLong(bytes.getInt(8));
    checkCounts(name, joints, frames);
    return new FasHeader(
        version, (int) joints, (int) frames, bytes.getFloat(12), bytes.getFloat(16));
  }

  /** The room that the game wants free before it reads on. It counts a board in any case. */
  public long roomBytes() {
    return poseBytes(joints, frames, true);
  }

  /** What a clip of this size costs of a plugin's memory. */
  public static long poseBytes(long joints, long frames, boolean board) {
    return TRANSFORM_BYTES * frames * (joints + (board ? 1 : 0));
  }

  private static void checkCounts(String name, long joints, long frames) {
    if (joints < 1 || joints > SkaterRig.JOINTS) {
      throw new InvalidInputException(
          name, "it has " + joints + " joints; a clip must have 1 to " + SkaterRig.JOINTS);
    }
    if (frames == 0) {
      throw new InvalidInputException(name, "it has no frames; a clip must have at least 1");
    }
    if (frames > MAX_FRAMES) {
      throw new InvalidInputException(
          name, "it has " + frames + " frames, over the limit of " + MAX_FRAMES);
    }
    long room = poseBytes(joints, frames, true);
    if (room > Limits.POSE_BYTES) {
      throw new InvalidInputException(
          name,
          ("its %s frames of %s joints need %s bytes of memory as poses, however small the file is; a"
                  + " whole plugin may hold %s (%s)")
              .formatted(frames, joints, room, Limits.POSE_BYTES, Text.size(Limits.POSE_BYTES)));
    }
  }

  private static FasVersion version(String name, byte[] file) {
    String start = new String(file, 0, Math.min(file.length, 32), ISO_8859_1);
    return Arrays.stream(FasVersion.values())
        // A file cut within its magic is reported as cut short.
        .filter(version -> start.startsWith(version.name()) || version.name().startsWith(start))
        .findFirst()
        .orElseThrow(() -> new InvalidInputException(name, whatItIsInstead(start)));
  }

  private static String whatItIsInstead(String start) {
    if (start.startsWith("version https://git-lfs")) {
      return "this is a Git LFS pointer, not a clip; run `git lfs pull` to get the file";
    }
    String magic = Text.quote(start.substring(0, Math.min(start.length(), 4)));
    return (start.startsWith("FAS") ? "unknown version " : "not a clip: it starts with ")
        + magic
        + "; a clip starts with FAS1, FAS2 or FAS3";
  }
}
