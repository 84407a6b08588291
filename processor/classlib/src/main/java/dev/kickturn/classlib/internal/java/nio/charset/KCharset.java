package dev.kickturn.classlib.internal.java.nio.charset;

import dev.kickturn.classlib.internal.Luau;
import java.nio.charset.UnsupportedCharsetException;
import org.jspecify.annotations.Nullable;

/** A standard charset's name. String does the encoding. */
public final class KCharset {
  private final String name;

  KCharset(String name) {
    this.name = name;
  }

  public static KCharset defaultCharset() {
    return KStandardCharsets.UTF_8;
  }

  public static boolean isSupported(String name) {
    return find(name) != null;
  }

  public static KCharset forName(String name) {
    KCharset charset = find(name);
    if (charset == null) {
      throw new UnsupportedCharsetException(name);
    }
    return charset;
  }

  public String name() {
    return name;
  }

  public String displayName() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }

  private static @Nullable KCharset find(String name) {
    String key = upper(name.replace("-", "").replace("_", ""));
    if (key.equals("UTF8")) {
      return KStandardCharsets.UTF_8;
    } else if (key.equals("USASCII") || key.equals("ASCII")) {
      return KStandardCharsets.US_ASCII;
    } else if (key.equals("ISO88591") || key.equals("LATIN1")) {
      return KStandardCharsets.ISO_8859_1;
    } else if (key.equals("UTF16BE")) {
      return KStandardCharsets.UTF_16BE;
    } else if (key.equals("UTF16LE")) {
      return KStandardCharsets.UTF_16LE;
    }
    return key.equals("UTF16") ? KStandardCharsets.UTF_16 : null;
  }

  @Luau("string.upper($0)")
  private static native String upper(String name);
}
