package dev.kickturn.host;

/**
 * Luau cannot run on this computer. The message is for the user, and names the cause and the fix.
 */
public final class LuauUnavailableException extends RuntimeException {
  public LuauUnavailableException(String message) {
    super(message);
  }
}
