package dev.kickturn.classlib.internal.numbers;

import dev.kickturn.classlib.internal.Luau;

/** What the export makes of a constant format's specifiers: one for each flag or conversion. */
public final class FormatSteps {
  private FormatSteps() {}

  /** {@code %f}, with up to nine places. */
  @Luau("fixedDecimal($0,$1)")
  public static native String fixed(double value, int places);

  @Luau("fixedDecimal($0,$1)")
  public static native String fixed(float value, int places);

  /** The specifier is {@code %x} or {@code %X}. */
  @Luau("string.format($1,$0%2^32)")
  public static native String inBits(int value, String specifier);

  @Luau("groupDigits($0)")
  public static native String grouped(String number);

  @Luau("(string.gsub($0,\"^[%dI]\",\"+%0\"))")
  public static native String signed(String number);

  @Luau("padWithZeros($0,$1)")
  public static native String zeroed(String number, int width);

  @Luau("$0..string.rep(\" \",$1-stringLength($0))")
  public static native String onLeft(String text, int width);

  @Luau("string.rep(\" \",$1-stringLength($0))..$0")
  public static native String onRight(String text, int width);
}
