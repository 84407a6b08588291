package dev.kickturn.classlib.internal.kotlin.coroutines.jvm.internal;

import dev.kickturn.classlib.internal.Patch;
import org.jspecify.annotations.Nullable;

/** The original reads its place from an annotation. */
@Patch
public abstract class KBaseContinuationImpl {
  public @Nullable StackTraceElement getStackTraceElement() {
    return null;
  }
}
