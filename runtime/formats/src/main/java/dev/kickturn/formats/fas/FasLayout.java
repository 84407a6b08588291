package dev.kickturn.formats.fas;

import static dev.kickturn.formats.fas.FasHeader.TRANSFORM_BYTES;

import dev.kickturn.engine.JointSet;
import dev.kickturn.formats.InvalidInputException;
import java.util.Arrays;

/**
 * Where each value lies in a clip file of exactly the right size. A <em>slot</em> is a joint, or
 * the board, which comes after the last joint.
 */
final class FasLayout {
  static final int BOARD_FLAG = 1;
  static final int MASK_FLAG = 2;

  private final int timesAt;
  private final int transformsAt;
  private final boolean hasBoard;
  private final boolean hasMask;
  private final JointSet rotationOnly;
  private final int[] firstAt;

  /** Bytes from one frame of a slot to its next; 0 for a still joint. */
  private final int[] stride;

  FasLayout(String name, FasHeader header, byte[] file) {
    int joints = header.joints();
    boolean compact = header.version() == FasVersion.FAS3;
    timesAt = FasHeader.BYTES + (compact ? 1 : 0);
    requireAtLeast(name, file, timesAt);
    int flags = compact ? flags(name, file) : header.version() == FasVersion.FAS2 ? BOARD_FLAG : 0;
    hasBoard = (flags & BOARD_FLAG) != 0;
    hasMask = (flags & MASK_FLAG) != 0;
    firstAt = new int[joints + (hasBoard ? 1 : 0)];
    stride = new int[firstAt.length];

    int maskAt = timesAt + header.frames() * Float.BYTES;
    int movesAt = maskAt + (hasMask ? joints : 0);
    transformsAt = movesAt + (compact ? joints : 0);
    requireAtLeast(name, file, transformsAt);
    int size = compact ? layOutCompact(header, file, movesAt) : layOutFull(header, movesAt);
    if (file.length != size) {
      throw new InvalidInputException(
          name,
          "wrong size: its header calls for %s bytes, but the file has %s (%s)"
              .formatted(size, file.length, file.length < size ? "cut short" : "bytes left over"));
    }
    rotationOnly = hasMask ? mask(name, file, maskAt, joints) : JointSet.NONE;
  }

  boolean hasBoard() {
    return hasBoard;
  }

  boolean hasMask() {
    return hasMask;
  }

  JointSet rotationOnly() {
    return rotationOnly;
  }

  int slots() {
    return firstAt.length;
  }

  boolean moves(int slot) {
    return stride[slot] != 0;
  }

  int timeAt(int frame) {
    return timesAt + frame * Float.BYTES;
  }

  /** From here to its end, a file of any version holds only transforms. */
  int transformsAt() {
    return transformsAt;
  }

  int transformAt(int frame, int slot) {
    return firstAt[slot] + frame * stride[slot];
  }

  private int layOutFull(FasHeader header, int posesAt) {
    int frameBytes = header.joints() * TRANSFORM_BYTES;
    Arrays.setAll(firstAt, slot -> posesAt + slot * TRANSFORM_BYTES);
    Arrays.fill(stride, frameBytes);
    int end = posesAt + header.frames() * frameBytes;
    if (hasBoard) {
      firstAt[header.joints()] = end;
      stride[header.joints()] = TRANSFORM_BYTES;
      end += header.frames() * TRANSFORM_BYTES;
    }
    return end;
  }

  private int layOutCompact(FasHeader header, byte[] file, int movesAt) {
    int joints = header.joints();
    JointSet still = JointSet.range(0, joints).filter(joint -> file[movesAt + joint] == 0);
    int stillBytes = (int) still.stream().count() * TRANSFORM_BYTES;
    int frameBytes = slots() * TRANSFORM_BYTES - stillBytes;
    int nextStill = movesAt + joints;
    int framesAt = nextStill + stillBytes;
    int nextMoving = framesAt;
    for (int slot = 0; slot < slots(); slot++) {
      if (still.contains(slot)) {
        firstAt[slot] = nextStill;
        nextStill += TRANSFORM_BYTES;
      } else {
        firstAt[slot] = nextMoving;
        stride[slot] = frameBytes;
        nextMoving += TRANSFORM_BYTES;
      }
    }
    return framesAt + header.frames() * frameBytes;
  }

  private static int flags(String name, byte[] file) {
    int flags = Byte.toUnsignedInt(file[FasHeader.BYTES]);
    if (flags > (BOARD_FLAG | MASK_FLAG)) {
      throw new InvalidInputException(
          name, "its flags byte is " + flags + ", above 3: a newer format than the game reads");
    }
    return flags;
  }

  private static JointSet mask(String name, byte[] file, int maskAt, int joints) {
    for (int joint = 0; joint < joints; joint++) {
      int value = Byte.toUnsignedInt(file[maskAt + joint]);
      if (value > 1) {
        throw new InvalidInputException(
            name, "joint " + joint + ": its rotation-only mask byte is " + value + ", not 0 or 1");
      }
    }
    return JointSet.range(0, joints).filter(joint -> file[maskAt + joint] == 1);
  }

  private static void requireAtLeast(String name, byte[] file, int size) {
    if (file.length < size) {
      throw new InvalidInputException(
          name,
          "wrong size: its header calls for at least %s bytes, but the file has %s (cut short)"
              .formatted(size, file.length));
    }
  }
}
