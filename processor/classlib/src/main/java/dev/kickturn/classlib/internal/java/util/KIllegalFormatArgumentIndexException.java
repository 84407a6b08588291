package dev.kickturn.classlib.internal.java.util;

/** A specifier counts arguments from 0. */
public class KIllegalFormatArgumentIndexException extends KIllegalFormatException {
  public KIllegalFormatArgumentIndexException(int index) {
    super("Illegal format argument index = " + index);
  }
}
