package dev.kickturn.classlib.internal.java.io;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.internal.link.Values;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** {@code System.out} and {@code System.err}: each finished line goes to the game's log. */
public final class KPrintStream {
  private final String level;
  private String pending = "";

  public KPrintStream(String level) {
    this.level = level;
  }

  public void print(@Nullable String text) {
    pending += text;
    for (String line = firstLine(pending); line != null; line = firstLine(pending)) {
      pending = afterFirstLine(pending);
      log(Values.raw(line), level);
    }
  }

  public void print(@Nullable Object value) {
    print("" + value);
  }

  public void print(boolean value) {
    print("" + value);
  }

  public void print(char value) {
    print("" + value);
  }

  public void print(int value) {
    print("" + value);
  }

  public void print(long value) {
    print("" + value);
  }

  public void print(float value) {
    print("" + value);
  }

  public void print(double value) {
    print("" + value);
  }

  public void println() {
    print("\n");
  }

  public void println(@Nullable String text) {
    print(text + "\n");
  }

  public void println(@Nullable Object value) {
    print(value + "\n");
  }

  public void println(boolean value) {
    print(value + "\n");
  }

  public void println(char value) {
    print(value + "\n");
  }

  public void println(int value) {
    print(value + "\n");
  }

  public void println(long value) {
    print(value + "\n");
  }

  public void println(float value) {
    print(value + "\n");
  }

  public void println(double value) {
    print(value + "\n");
  }

  public KPrintStream printf(String format, @Nullable Object... arguments) {
    print(String.format(Locale.ROOT, format, arguments));
    return this;
  }

  public KPrintStream format(String format, @Nullable Object... arguments) {
    return printf(format, arguments);
  }

  public void flush() {}

  @Luau("string.match($0,\"^([^\\n]*)\\n\")")
  private static native @Nullable String firstLine(String text);

  @Luau("string.match($0,\"\\n(.*)\")")
  private static native String afterFirstLine(String text);

  @Luau("reskate.log($0,$1)")
  private static native void log(@Nullable Object text, String level);
}
