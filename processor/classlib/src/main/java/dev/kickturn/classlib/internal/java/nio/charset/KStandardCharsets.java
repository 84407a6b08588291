package dev.kickturn.classlib.internal.java.nio.charset;

/** StandardCharsets. */
public final class KStandardCharsets {
  public static final KCharset US_ASCII = new KCharset("US-ASCII");
  public static final KCharset ISO_8859_1 = new KCharset("ISO-8859-1");
  public static final KCharset UTF_8 = new KCharset("UTF-8");
  public static final KCharset UTF_16BE = new KCharset("UTF-16BE");
  public static final KCharset UTF_16LE = new KCharset("UTF-16LE");
  public static final KCharset UTF_16 = new KCharset("UTF-16");

  private KStandardCharsets() {}
}
