package dev.kickturn.classlib.internal.kotlin;

import dev.kickturn.classlib.internal.Patch;
import kotlin.Lazy;
import kotlin.LazyThreadSafetyMode;
import kotlin.UnsafeLazyImpl;
import kotlin.jvm.functions.Function0;
import org.jspecify.annotations.Nullable;

/** With one thread, every kind of {@code lazy} is the one without a lock. */
@Patch
public final class KLazyKt {
  private KLazyKt() {}

  public static <T> Lazy<T> lazy(Function0<? extends T> initialiser) {
    return new UnsafeLazyImpl<>(initialiser);
  }

  public static <T> Lazy<T> lazy(LazyThreadSafetyMode mode, Function0<? extends T> initialiser) {
    return lazy(initialiser);
  }

  public static <T> Lazy<T> lazy(@Nullable Object lock, Function0<? extends T> initialiser) {
    return lazy(initialiser);
  }
}
