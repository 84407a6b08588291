package dev.kickturn.internal.link;

import dev.kickturn.Clip;
import dev.kickturn.Colour;
import dev.kickturn.Outcome;
import dev.kickturn.Quaternion;
import dev.kickturn.Vector;
import dev.kickturn.binding.Buffer;
import dev.kickturn.binding.GameValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts the types that have no parts to and from raw values. Nil reads as the empty value. */
public final class Values {
  private Values() {}

  @InGame("$0")
  public static boolean flag(@Nullable Object raw) {
    return raw != null && Raw.expect(raw, Boolean.class, "boolean");
  }

  @InGame("$0 or 0")
  public static double number(@Nullable Object raw) {
    return raw == null ? 0 : Raw.expect(raw, Number.class, "number").doubleValue();
  }

  public static int whole(@Nullable Object raw) {
    return (int) number(raw);
  }

  public static float single(@Nullable Object raw) {
    return (float) number(raw);
  }

  @InGame("fromUtf8($0)")
  public static String text(@Nullable Object raw) {
    return raw == null ? "" : Raw.expect(raw, String.class, "string");
  }

  public static Vector vector(@Nullable Object raw) {
    return raw == null ? new Vector(0, 0, 0) : new Vector(x(raw), y(raw), z(raw));
  }

  public static Quaternion quaternion(@Nullable Object raw) {
    return raw == null
        ? new Quaternion(0, 0, 0, 1)
        : new Quaternion(part(raw, 0), part(raw, 1), part(raw, 2), part(raw, 3));
  }

  public static Colour colour(@Nullable Object raw) {
    double rgba = number(raw);
    return new Colour((int) (rgba / 256), rgba % 256 / 255);
  }

  /** A string's bytes will do for a buffer. */
  public static Buffer buffer(@Nullable Object raw) {
    return new RawBuffer(
        raw == null ? Raw.newBuffer(0) : Raw.is(raw, "string") ? bytesOf(raw) : raw);
  }

  public static Clip clip(@Nullable Object raw) {
    return Clip.named(text(raw));
  }

  public static GameValue any(@Nullable Object raw) {
    return new AnyValue(raw);
  }

  public static Outcome outcome(Object results) {
    return Raw.isTrue(Raw.item(results, 0)) ? Outcome.done() : Outcome.refused(why(results));
  }

  public static String why(Object results) {
    return text(Raw.item(results, 1));
  }

  public static IllegalStateException unknownWord(String word, String type) {
    return new IllegalStateException("The game gave \"" + word + "\", which is no " + type);
  }

  @InGame("$0~=0")
  public static Object raw(boolean flag) {
    return flag;
  }

  @InGame("$0")
  public static Object raw(double number) {
    return number;
  }

  @InGame("toUtf8($0)")
  public static @Nullable Object raw(@Nullable String text) {
    return text;
  }

  public static @Nullable Object raw(@Nullable Vector vector) {
    return vector == null ? null : rawVector(vector.x(), vector.y(), vector.z());
  }

  public static @Nullable Object raw(@Nullable Quaternion turn) {
    return turn == null ? null : rawQuaternion(turn.x(), turn.y(), turn.z(), turn.w());
  }

  public static @Nullable Object raw(@Nullable Colour colour) {
    return colour == null
        ? null
        : raw(colour.rgb() * 256.0 + Math.floor(colour.opacity() * 255 + 0.5));
  }

  public static @Nullable Object raw(@Nullable Clip clip) {
    return clip == null ? null : raw(clip.name());
  }

  public static @Nullable Object raw(@Nullable Buffer buffer) {
    return Handle.rawOf(buffer);
  }

  public static @Nullable Object raw(@Nullable GameValue value) {
    return Handle.rawOf(value);
  }

  /** The game's vectors hold floats. */
  @InGame("vector.create($0,$1,$2)")
  public static Object rawVector(double x, double y, double z) {
    return new Vector((float) x, (float) y, (float) z);
  }

  @InGame("{$0,$1,$2,$3}")
  public static Object rawQuaternion(double x, double y, double z, double w) {
    return List.of(x, y, z, w);
  }

  @InGame("buffer.fromstring($0)")
  private static Object bytesOf(Object raw) {
    return ByteStrings.encode((String) raw);
  }

  private static double part(Object list, int index) {
    return number(Raw.item(list, index));
  }

  @InGame("$0.x")
  private static double x(Object raw) {
    return Raw.expect(raw, Vector.class, "vector").x();
  }

  @InGame("$0.y")
  private static double y(Object raw) {
    return Raw.expect(raw, Vector.class, "vector").y();
  }

  @InGame("$0.z")
  private static double z(Object raw) {
    return Raw.expect(raw, Vector.class, "vector").z();
  }
}
