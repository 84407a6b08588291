package dev.kickturn.internal.link;

import dev.kickturn.binding.Buffer;
import org.jspecify.annotations.Nullable;

/** {@link Buffer} over a raw buffer. */
final class RawBuffer extends Handle implements Buffer {
  RawBuffer(Object raw) {
    super(raw);
  }

  @Override
  public int size() {
    return size(raw);
  }

  @Override
  public int getByte(int offset) {
    return readByte(raw, check(offset, 1));
  }

  @Override
  public void setByte(int offset, int value) {
    writeByte(raw, check(offset, 1), value);
  }

  @Override
  public int getInt(int offset) {
    return readInt(raw, check(offset, 4));
  }

  @Override
  public void setInt(int offset, int value) {
    writeInt(raw, check(offset, 4), value);
  }

  @Override
  public float getFloat(int offset) {
    return (float) Raw.readFloat(raw, check(offset, 4));
  }

  @Override
  public void setFloat(int offset, float value) {
    Raw.writeFloat(raw, check(offset, 4), value);
  }

  private int check(int offset, int bytes) {
    if (offset < 0 || offset > size() - bytes) {
      throw new IndexOutOfBoundsException("offset " + offset + " in a buffer of " + size());
    }
    return offset;
  }

  @InGame("buffer.len($0)")
  private static int size(@Nullable Object raw) {
    return Raw.bytes(raw).capacity();
  }

  @InGame("buffer.readu8($0,$1)")
  private static int readByte(@Nullable Object raw, int offset) {
    return Byte.toUnsignedInt(Raw.bytes(raw).get(offset));
  }

  @InGame("buffer.writeu8($0,$1,$2)")
  private static void writeByte(@Nullable Object raw, int offset, int value) {
    Raw.bytes(raw).put(offset, (byte) value);
  }

  @InGame("buffer.readi32($0,$1)")
  private static int readInt(@Nullable Object raw, int offset) {
    return Raw.bytes(raw).getInt(offset);
  }

  @InGame("buffer.writei32($0,$1,$2)")
  private static void writeInt(@Nullable Object raw, int offset, int value) {
    Raw.bytes(raw).putInt(offset, value);
  }
}
