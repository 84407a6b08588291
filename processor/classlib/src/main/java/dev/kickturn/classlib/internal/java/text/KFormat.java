package dev.kickturn.classlib.internal.java.text;

import java.io.Serializable;

/** Format, without the methods that take a position. */
public abstract class KFormat implements Serializable, Cloneable {
  /** The JDK's constructor stays missing, since a subclass would override what is never called. */
  KFormat(KDecimalFormatSymbols unused) {}

  public abstract String format(Object value);

  @Override
  public Object clone() {
    try {
      return super.clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
