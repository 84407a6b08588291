package dev.kickturn.classlib.internal.kotlin.jvm.internal;

import dev.kickturn.classlib.internal.Patch;

/** An exception's stack trace is one line of the author's, so there is nothing to cut from it. */
@Patch
public final class KIntrinsics {
  private KIntrinsics() {}

  static <T extends Throwable> T sanitizeStackTrace(T thrown) {
    return thrown;
  }

  static <T extends Throwable> T sanitizeStackTrace(T thrown, String className) {
    return thrown;
  }
}
