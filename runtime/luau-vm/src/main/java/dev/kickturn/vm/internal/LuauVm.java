package dev.kickturn.vm.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.internal.link.ByteStrings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A Node process with the Luau VM in it. Once it has died, run out of memory or passed its time
 * limit, every exchange throws {@link VmStopped}.
 */
public final class LuauVm implements AutoCloseable {
  private static final Duration START_LIMIT = Duration.ofMinutes(1);
  private static final int WATCH_MILLIS = 50;
  private static final String OUT_OF_MEMORY = "it ran out of memory";

  private final Process process;
  private final BufferedReader in;
  private final Writer out;
  private volatile @Nullable Limit limit;
  private volatile @Nullable String whyStopped;

  /** It counts the watcher's looks, so a pause of the whole JVM does not use it up. */
  private record Limit(Duration length, AtomicInteger looks) {}

  private LuauVm(Process process) {
    this.process = process;
    in = process.inputReader(US_ASCII);
    out = process.outputWriter(US_ASCII);
  }

  /**
   * Starts a VM, after installing it if need be.
   *
   * @throws VmUnavailableException if that fails
   */
  public static LuauVm start() {
    return start(Installation.prepare(Computer.THIS, System.err::println));
  }

  public static LuauVm start(Installation installation) {
    LuauVm vm = new LuauVm(launch(installation));
    Thread watchdog = new Thread(vm::watch, "Luau time limit");
    watchdog.setDaemon(true);
    watchdog.start();
    vm.startLimit(START_LIMIT);
    try {
      while (!vm.readLine().equals("ready")) {
        // A version manager's stand-in for node may print something first.
      }
    } catch (VmStopped e) {
      throw cannotStart(installation, e.why());
    }
    vm.endLimit();
    return vm;
  }

  /** Kills the VM unless {@link #endLimit} comes within this much real time. */
  public void startLimit(Duration length) {
    limit = new Limit(length, new AtomicInteger());
  }

  public void endLimit() {
    limit = null;
  }

  /** Ends the limit, and returns whether that was in time. */
  synchronized boolean reclaim() {
    endLimit();
    return whyStopped == null && process.isAlive();
  }

  /** Starts a fresh state, run by a driver with this source. The one before must have returned. */
  public void openState(String driver) {
    sendChunk("kickturn", Resources.text("wire.luau") + driver);
  }

  /** Sends a source file to a driver that waits for one. */
  public void sendChunk(String name, String source) {
    writeLine(Wire.escape(name) + " " + Wire.escape(ByteStrings.escapeStrays(source)));
  }

  /** Sends what is pending, and waits for the driver's next message. */
  public List<@Nullable Object> receive() {
    return Wire.read(readLine());
  }

  /** Returns when the process has ended. */
  @Override
  public void close() {
    stop("it was closed");
  }

  public void send(List<? extends @Nullable Object> message) {
    writeLine(Wire.write(message));
  }

  /** From now on the VM's clocks stand still at this time. */
  public void setClock(double millis) {
    writeLine("@" + millis);
  }

  static void kill(Process process) {
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.toHandle().destroyForcibly();
      process.onExit().join();
    }
  }

  private static Process launch(Installation installation) {
    // cmd.exe would take a path's & or ^ for its own, so a batch file starts beside the script.
    // Any other node starts here, where a version manager finds the project's choice.
    boolean batch = installation.node().toString().toLowerCase(Locale.ROOT).endsWith(".cmd");
    Path script = installation.script();
    ProcessBuilder node =
        new ProcessBuilder(
            installation.node().toString(),
            "--no-warnings",
            String.valueOf(batch ? script.getFileName() : script.toAbsolutePath()),
            Long.toString(ProcessHandle.current().pid()));
    node.directory(batch ? script.toFile().getParentFile() : null);
    node.environment().remove("NODE_OPTIONS");
    node.environment().put("TZ", "UTC");
    try {
      return node.start();
    } catch (IOException e) {
      throw cannotStart(installation, String.valueOf(e.getMessage()));
    }
  }

  private static VmUnavailableException cannotStart(Installation installation, String why) {
    return new VmUnavailableException(
        "%s cannot start Luau: %s. %s If Node is new enough, delete %s, which is then installed afresh."
            .formatted(
                installation.node(),
                why,
                Installation.GET_NODE,
                installation.script().getParent()));
  }

  private void writeLine(String line) {
    try {
      out.append(line).append('\n');
    } catch (IOException e) {
      throw died();
    }
  }

  private String readLine() {
    String line;
    try {
      out.flush();
      line = in.readLine();
    } catch (IOException e) {
      throw died();
    }
    if (line == null) {
      throw died();
    }
    if (line.startsWith("!")) {
      throw new VmStopped(
          stop(line.equals("!memory") ? OUT_OF_MEMORY : "the VM failed: " + line.substring(1)));
    }
    return line;
  }

  private VmStopped died() {
    return new VmStopped(stop("the VM's process ended" + lastWords()));
  }

  private String lastWords() {
    try {
      // Not readNBytes, which asks for the length of a file, and on Windows this is a bare pipe.
      byte[] waiting = new byte[Math.min(process.getErrorStream().available(), 1000)];
      int length = Math.max(0, process.getErrorStream().read(waiting));
      String said = new String(waiting, 0, length, UTF_8).strip();
      return said.isEmpty() ? "" : ", saying " + Text.quote(said);
    } catch (IOException closed) {
      return "";
    }
  }

  /** Returns the first reason that was given. */
  private synchronized String stop(String why) {
    String first = whyStopped != null ? whyStopped : why;
    whyStopped = first;
    kill(process);
    return first;
  }

  private synchronized void stopIfOverdue() {
    Limit current = limit;
    if (current != null
        && current.looks().incrementAndGet() > current.length().toMillis() / WATCH_MILLIS) {
      stop("it did not return within " + Text.seconds(current.length().toMillis() / 1e3));
    }
  }

  private void watch() {
    try {
      while (!process.waitFor(WATCH_MILLIS, TimeUnit.MILLISECONDS)) {
        stopIfOverdue();
      }
    } catch (InterruptedException e) {
      stop("it was interrupted");
    }
  }
}
