package dev.kickturn.processor;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Work that does not touch the compiler, and so can go on beside it. */
final class Background {
  private Background() {}

  /** On a thread of its own, because a shared pool would outlive the compile in a build daemon. */
  static <T> CompletableFuture<T> start(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, task -> new Thread(task, "kickturn").start());
  }
}
