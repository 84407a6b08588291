package dev.kickturn.luau.internal.overlay.kotlin.coroutines.jvm.internal;

import dev.kickturn.luau.internal.overlay.Patch;
import org.jspecify.annotations.Nullable;

/** The original reads its place from an annotation. */
@Patch
public abstract class KBaseContinuationImpl {
  public @Nullable StackTraceElement getStackTraceElement() {
    return null;
  }
}
