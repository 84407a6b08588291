package dev.kickturn.binding;

import dev.kickturn.internal.Limits;
import dev.kickturn.internal.link.Raw;
import dev.kickturn.internal.link.Values;

/**
 * Bytes that cross to and from the game without being copied. Numbers are little-endian, and an
 * offset outside the buffer throws {@link IndexOutOfBoundsException}.
 */
public interface Buffer {
  /** A buffer of zeros. */
  static Buffer allocate(int bytes) {
    return Values.buffer(Raw.newBuffer((int) Limits.checkAtLeast("bytes", bytes, 0)));
  }

  /** In bytes. */
  int size();

  /** From 0 to 255. */
  int getByte(int offset);

  /** Keeps the lowest eight bits. */
  void setByte(int offset, int value);

  /** Reads four bytes. */
  int getInt(int offset);

  /** Writes four bytes. */
  void setInt(int offset, int value);

  /** Reads four bytes. */
  float getFloat(int offset);

  /** Writes four bytes. */
  void setFloat(int offset, float value);
}
