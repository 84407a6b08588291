package dev.kickturn.vm.internal;

import dev.kickturn.internal.link.ByteStrings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs scripts that need no game, each in a fresh state of one VM. {@code print} and {@code
 * reskate.log} add a line, with no limit, and {@code os.clock} is the real time. Not for sharing
 * between threads.
 */
public final class LuauScripts implements AutoCloseable {
  private final Duration timeout;
  private @Nullable LuauVm vm;

  /** Gives each script a minute. */
  public LuauScripts() {
    this(Duration.ofMinutes(1));
  }

  public LuauScripts(Duration timeout) {
    this.timeout = timeout;
  }

  /**
   * Runs a chunk named {@code script}, and returns the lines that it printed.
   *
   * @throws LuauScriptException if it fails; later scripts can still run
   * @throws VmUnavailableException if there is no VM to be had
   */
  public List<String> run(String source) {
    if (vm == null) {
      vm = LuauVm.start();
    }
    List<String> lines = new ArrayList<>();
    try {
      collect(vm, source, lines);
      return lines;
    } catch (VmStopped stopped) {
      close();
      throw new LuauScriptException("the script was stopped: " + stopped.why(), lines);
    }
  }

  @Override
  public void close() {
    if (vm != null) {
      vm.close();
      vm = null;
    }
  }

  private void collect(LuauVm vm, String source, List<String> lines) {
    vm.startLimit(timeout);
    try {
      vm.openState(Resources.text("script.luau"));
      vm.receive(); // The driver asks for the source.
      vm.sendChunk("script", source);
      for (List<@Nullable Object> message = vm.receive();
          !"done".equals(message.get(0));
          message = vm.receive()) {
        String text = ByteStrings.readable((String) Objects.requireNonNull(message.get(1)));
        if ("failed".equals(message.get(0))) {
          throw new LuauScriptException(text, lines);
        }
        lines.add(text);
      }
    } finally {
      vm.endLimit();
    }
  }
}
