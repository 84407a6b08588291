package dev.kickturn.dev.internal;

import com.sun.net.httpserver.HttpServer;
import dev.kickturn.formats.InvalidInputException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/** Serves the live page on loopback, and builds a project whenever one of its files is saved. */
public final class DevServer implements AutoCloseable {
  public static final int DEFAULT_PORT = 8642;

  private static final int HIGHEST_PORT = 65_535;

  private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("dev"));
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Project project;
  private final HttpServer http;
  private final LiveGame game;
  private final Reloader reloader;

  /**
   * Starts it, and prints its address. The first build follows.
   *
   * @param port 0 for any that is free
   * @param terminal takes lines for the author, from any thread
   * @throws InvalidInputException if the port cannot be had
   */
  public DevServer(Project project, int port, Consumer<String> terminal) throws IOException {
    this.project = project;
    http = listen(port);
    Feed feed = new Feed();
    Watcher watcher = new Watcher(project::watched);
    Status status = new Status(feed, watcher, terminal);
    game = new LiveGame(feed, status::showErrors);
    reloader = new Reloader(feed, game, status, terminal);
    http.createContext("/", new Routes(feed, game, reloader::shelf, project::scenarios));
    http.setExecutor(threads);
    http.start();
    terminal.accept("Open " + address() + " to play. Ctrl+C stops it.");
    threads.execute(() -> watch(watcher));
  }

  public URI address() {
    return URI.create("http://127.0.0.1:" + http.getAddress().getPort() + "/");
  }

  /** Returns when this thread is interrupted. Ctrl+C closes it too, as the JVM ends. */
  public void runUntilStopped() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    try {
      closed.await();
    } catch (InterruptedException e) {
      close();
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public synchronized void close() {
    if (closed.getCount() > 0) {
      http.stop(0);
      threads.shutdownNow();
      project.close();
      game.close();
      Threads.awaitEnd(threads);
      reloader.close();
      closed.countDown();
    }
  }

  private void watch(Watcher watcher) {
    try {
      for (Set<Path> changed = Set.of(); ; changed = watcher.awaitChange()) {
        build(changed);
      }
    } catch (InterruptedException | CancellationException | RejectedExecutionException stopping) {
      Thread.currentThread().interrupt();
    }
  }

  /** A file that makes a reader fail must not end the watching, since the next save may mend it. */
  private void build(Set<Path> changed) {
    try {
      project.build(changed, reloader::accept);
    } catch (CancellationException | RejectedExecutionException stopping) {
      throw stopping;
    } catch (RuntimeException | OutOfMemoryError bug) {
      Threads.report(bug);
      reloader.accept(
          new Build(
              null,
              List.of(new Mistake(null, 0, "The build has failed: " + bug)),
              List.of(),
              true));
    }
  }

  private static HttpServer listen(int port) throws IOException {
    if (port < 0 || port > HIGHEST_PORT) {
      throw new InvalidInputException(
          "port " + port, "a port is from 1 to 65535, or 0 for any that is free");
    }
    // Otherwise each small answer waits up to 40 ms for the one before to be acknowledged.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      return HttpServer.create(
          new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (BindException e) {
      throw new InvalidInputException(
          "port " + port,
          "it is in use or not allowed (%s). Stop the program that has it, or choose another with --port N, in Maven -Dkickturn.port=N."
              .formatted(e.getMessage()));
    }
  }
}
