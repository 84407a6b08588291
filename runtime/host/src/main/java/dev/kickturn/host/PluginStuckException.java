package dev.kickturn.host;

/**
 * A plugin's code on the JVM did not return, so its run was given up. The message is for the user,
 * and names the plugin and the line. The stack trace is that of the stuck code.
 */
public final class PluginStuckException extends RuntimeException {
  public PluginStuckException(String message) {
    super(message);
  }
}
