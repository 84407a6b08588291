package dev.kickturn.luau.internal.ir;

/** A plugin cannot run in the game. The message says where and why, for its author. */
public final class ExportException extends RuntimeException {
  public ExportException(String message) {
    super(message);
  }
}
