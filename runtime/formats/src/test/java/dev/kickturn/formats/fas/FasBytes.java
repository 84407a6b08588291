package dev.kickturn.formats.fas;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Assembles a clip file field by field, so that no test takes its bytes from the writer. */
final class FasBytes {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private FasBytes() {}

  static FasBytes header(String magic, int joints, int frames) {
    return header(magic, joints, frames, -1, -1);
  }

  static FasBytes header(String magic, int joints, int frames, float takeoff, float landing) {
    FasBytes file = new FasBytes();
    file.out.writeBytes(magic.getBytes(ISO_8859_1));
    return file.word(joints).word(frames).floats(takeoff, landing);
  }

  /** FAS3 with no board, at a frame a second, in which every joint stays the identity. */
  static byte[] still(int joints, int frames) {
    FasBytes file = header("FAS3", joints, frames).bytes(0);
    for (int frame = 0; frame < frames; frame++) {
      file.floats(frame);
    }
    return file.bytes(new int[joints]).identities(joints).toArray();
  }

  /** The file with one float overwritten. */
  static byte[] patch(byte[] file, int offset, float value) {
    return ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putFloat(offset, value).array();
  }

  FasBytes bytes(int... values) {
    for (int value : values) {
      out.write(value);
    }
    return this;
  }

  FasBytes floats(float... values) {
    for (float value : values) {
      word(Float.floatToRawIntBits(value));
    }
    return this;
  }

  /** A joint for each number: the identity, moved that far along x. */
  FasBytes joints(float... xs) {
    for (float x : xs) {
      floats(1, 1, 1, 0, 0, 0, 1, x, 0, 0);
    }
    return this;
  }

  FasBytes identities(int count) {
    return joints(new float[count]);
  }

  byte[] toArray() {
    return out.toByteArray();
  }

  private FasBytes word(int value) {
    return bytes(value, value >> 8, value >> 16, value >> 24);
  }
}
