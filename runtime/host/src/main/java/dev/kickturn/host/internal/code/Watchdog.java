package dev.kickturn.host.internal.code;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.kickturn.formats.internal.Text;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Drives a host on a thread of its own, so that the caller can give up on a plugin that never
 * returns. The JVM cannot end such code. It is interrupted and left behind as a daemon, and ends if
 * it returns or calls the game; either way it touches the host no more.
 */
public final class Watchdog implements AutoCloseable {
  /** The limit is counted in looks, so that a paused or sleeping computer does not use it up. */
  private static final int LOOKS = 50;

  private static final Call GIVEN_UP = new Call("", "");

  private final Duration limit;
  private final Function<String, RuntimeException> stuckException;
  private final AtomicReference<@Nullable Call> call = new AtomicReference<>();
  private final ExecutorService executor = Executors.newSingleThreadExecutor(this::newWorker);
  private volatile @Nullable Thread worker;

  /** Compared by identity: a handler that is called again has returned in between. */
  private static final class Call {
    final String plugin;
    final String where;

    Call(String plugin, String where) {
      this.plugin = plugin;
      this.where = where;
    }
  }

  private static final class Worker extends Thread {
    final AtomicReference<@Nullable Call> call;

    Worker(Runnable task, AtomicReference<@Nullable Call> call) {
      super(task, "kickturn-plugins");
      this.call = call;
      setDaemon(true);
    }
  }

  /** Unwinds a thread that was given up. */
  public static final class GivenUp extends Error {
    private GivenUp() {
      super("The run was given up");
    }
  }

  /** The function makes what {@link #watch} throws when it gives up, from a message. */
  public Watchdog(Function<String, RuntimeException> stuckException) {
    this(CallLimit.current(), stuckException);
  }

  public Watchdog(Duration limit, Function<String, RuntimeException> stuckException) {
    this.stuckException = stuckException;
    this.limit = limit;
  }

  /**
   * Does work that may call plugins, and passes on what it returns or throws. It gives up if one
   * call takes longer than the limit and no debugger is loaded.
   */
  public <T> T watch(Supplier<T> work) {
    if (hasGivenUp()) {
      throw new IllegalStateException("The run was given up, since a plugin never returned.");
    }
    Future<T> result = executor.submit(work::get);
    Call seen = null;
    int looks = 0;
    while (true) {
      try {
        return result.get(limit.toNanos() / LOOKS, NANOSECONDS);
      } catch (TimeoutException notYet) {
        Call now = call.get();
        looks = now == seen ? looks + 1 : 0;
        seen = now;
        if (now != null && looks == LOOKS && !hasDebugger()) {
          giveUpOn(now);
        }
      } catch (ExecutionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw e.getCause() instanceof RuntimeException known ? known : new IllegalStateException(e);
      } catch (InterruptedException e) {
        call.set(GIVEN_UP);
        close();
        Thread.currentThread().interrupt();
        throw new CancellationException("The run was interrupted");
      }
    }
  }

  /** Whether the host was left in mid-call, and so must not be used again. */
  public boolean hasGivenUp() {
    return call.get() == GIVEN_UP;
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }

  /** Runs a plugin's code, against the limit if a watchdog drives this thread. */
  static void timed(String plugin, String where, Runnable code) {
    if (!(Thread.currentThread() instanceof Worker worker)) {
      code.run();
      return;
    }
    Call mine = new Call(plugin, where);
    boolean outermost = worker.call.compareAndSet(null, mine);
    checkNotGivenUp();
    try {
      code.run();
    } finally {
      if (outermost) {
        worker.call.compareAndSet(mine, null);
      }
      checkNotGivenUp();
    }
  }

  /** For each way by which a plugin's code can get back into the host. */
  public static void checkNotGivenUp() {
    if (Thread.currentThread() instanceof Worker worker && worker.call.get() == GIVEN_UP) {
      throw new GivenUp();
    }
  }

  /** Someone who steps through a handler may take any time. */
  static boolean loadsDebugger(List<String> jvmArguments) {
    return jvmArguments.stream()
        .anyMatch(it -> it.matches("-(agentlib:jdwp|Xrunjdwp|agentpath:.*jdwp\\.).*"));
  }

  private static boolean hasDebugger() {
    return loadsDebugger(ManagementFactory.getRuntimeMXBean().getInputArguments());
  }

  /** Does nothing if the call has returned at the last moment. */
  private void giveUpOn(Call stuck) {
    StackTraceElement[] stack = requireNonNull(worker).getStackTrace();
    if (call.compareAndSet(stuck, GIVEN_UP)) {
      close();
      RuntimeException failure =
          stuckException.apply(
              "%s is stuck in %s%s: it has not returned after %s. A handler must return at once, and wait with a timer, not in a loop."
                  .formatted(
                      stuck.plugin,
                      stuck.where,
                      JvmCode.placeIn(stuck.plugin, stack),
                      Text.seconds(limit.toMillis() / 1000.0)));
      failure.setStackTrace(stack);
      throw failure;
    }
  }

  private Thread newWorker(Runnable task) {
    Thread thread = new Worker(task, call);
    worker = thread;
    return thread;
  }
}
