package dev.kickturn.classlib.internal.java.util.logging;

import java.util.function.Supplier;
import java.util.logging.Level;
import org.jspecify.annotations.Nullable;

/** A logger that writes to the game's log, from {@code INFO} up as the JDK's does by default. */
public class KLogger {
  private final String name;

  private KLogger(String name) {
    this.name = name;
  }

  public static KLogger getLogger(String name) {
    return new KLogger(name);
  }

  public static KLogger getGlobal() {
    return new KLogger("global");
  }

  public String getName() {
    return name;
  }

  public boolean isLoggable(Level level) {
    return level.intValue() >= Level.INFO.intValue();
  }

  public void log(Level level, @Nullable String message) {
    if (isLoggable(level)) {
      (level.intValue() > Level.INFO.intValue() ? System.err : System.out).println(message);
    }
  }

  public void log(Level level, @Nullable String message, @Nullable Throwable thrown) {
    log(level, thrown == null ? message : message + ": " + thrown);
  }

  public void log(Level level, Supplier<String> message) {
    if (isLoggable(level)) {
      log(level, message.get());
    }
  }

  public void severe(@Nullable String message) {
    log(Level.SEVERE, message);
  }

  public void warning(@Nullable String message) {
    log(Level.WARNING, message);
  }

  public void info(@Nullable String message) {
    log(Level.INFO, message);
  }

  public void config(@Nullable String message) {}

  public void fine(@Nullable String message) {}

  public void finer(@Nullable String message) {}

  public void finest(@Nullable String message) {}
}
