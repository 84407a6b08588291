package dev.kickturn.dev.internal;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** The server's threads. None of them keeps the JVM alive. */
public final class Threads {
  private static final int PATIENCE_SECONDS = 2;

  private Threads() {}

  public static ThreadFactory named(String job) {
    return task -> {
      Thread thread = new Thread(task, "kickturn-" + job);
      thread.setDaemon(true);
      return thread;
    };
  }

  /** Waits a moment for it to end, and then interrupts it. */
  public static void awaitEnd(ExecutorService executor) {
    try {
      executor.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    executor.shutdownNow();
  }

  /** Prints a fault of Kickturn's own with its stack trace, for a thread that carries on. */
  public static void report(Throwable bug) {
    Thread thread = Thread.currentThread();
    thread.getUncaughtExceptionHandler().uncaughtException(thread, bug);
  }
}
