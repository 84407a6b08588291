package dev.kickturn.classlib.internal.kotlin.coroutines;

import kotlin.ResultKt;
import kotlin.coroutines.Continuation;
import kotlin.coroutines.CoroutineContext;
import kotlin.coroutines.intrinsics.IntrinsicsKt;
import org.jspecify.annotations.Nullable;

/** What {@code suspendCoroutine} hands out, without atomic updates of its fields. */
public final class KSafeContinuation<T> implements Continuation<T> {
  private final Continuation<T> delegate;
  private boolean isSuspended;
  private boolean isResumed;
  private @Nullable Object earlyResult;

  public KSafeContinuation(Continuation<T> delegate) {
    this.delegate = delegate;
  }

  public KSafeContinuation(Continuation<T> delegate, Object state) {
    this.delegate = delegate;
    isSuspended = state == IntrinsicsKt.getCOROUTINE_SUSPENDED();
  }

  @Override
  public CoroutineContext getContext() {
    return delegate.getContext();
  }

  @Override
  public void resumeWith(Object result) {
    if (isResumed) {
      throw new IllegalStateException("Already resumed");
    }
    isResumed = true;
    if (isSuspended) {
      delegate.resumeWith(result);
    } else {
      earlyResult = result;
    }
  }

  /** The result, if it came before the caller could be suspended. */
  public @Nullable Object getOrThrow() {
    if (isResumed && !isSuspended) {
      ResultKt.throwOnFailure(earlyResult);
      return earlyResult;
    }
    isSuspended = true;
    return IntrinsicsKt.getCOROUTINE_SUSPENDED();
  }
}
