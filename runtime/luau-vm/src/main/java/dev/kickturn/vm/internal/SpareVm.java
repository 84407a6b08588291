package dev.kickturn.vm.internal;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the last plugin's process for a moment, since starting Node takes far longer than most
 * tests. The next plugin gets a new instance of the VM in it, and sees nothing of the one before.
 */
public final class SpareVm {
  private static final Duration KEPT = Duration.ofSeconds(2);
  private static final AtomicReference<@Nullable LuauVm> SPARE = new AtomicReference<>();

  private SpareVm() {}

  public static LuauVm takeOrStart() {
    LuauVm spare = SPARE.getAndSet(null);
    return spare != null && spare.reclaim() ? spare : LuauVm.start();
  }

  /** For a VM whose state has ended. */
  public static void keep(LuauVm vm) {
    vm.startLimit(KEPT);
    LuauVm earlier = SPARE.getAndSet(vm);
    if (earlier != null) {
      earlier.close();
    }
  }
}
