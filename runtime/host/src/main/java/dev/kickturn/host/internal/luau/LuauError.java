package dev.kickturn.host.internal.luau;

/** An error that a Luau callback left uncaught. The message is the error as it was raised. */
public final class LuauError extends RuntimeException {
  LuauError(String text) {
    super(text, null, false, false);
  }
}
