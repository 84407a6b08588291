package dev.kickturn.maven;

import dev.kickturn.dev.internal.Threads;
import dev.kickturn.packaging.internal.Mod;
import dev.kickturn.packaging.internal.ModsFolder;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.maven.plugin.logging.Log;

/** Installs each good build in the game, and prints the plugin's lines from the game's log. */
final class Installer implements AutoCloseable {
  private static final int LOOK_MILLIS = 250;

  private final ScheduledExecutorService reader =
      Executors.newSingleThreadScheduledExecutor(Threads.named("log"));
  private final Set<String> ids = ConcurrentHashMap.newKeySet();
  private final ModsFolder folder;
  private final Log log;

  @SuppressWarnings("FutureReturnValueIgnored") // Reading a log throws nothing.
  Installer(ModsFolder folder, Log log) {
    this.folder = folder;
    this.log = log;
    for (Path file : folder.logFiles()) {
      GameLog game = new GameLog(file);
      reader.scheduleWithFixedDelay(
          () -> game.newLinesOf(ids).forEach(line -> log.info("game: " + line)),
          0,
          LOOK_MILLIS,
          TimeUnit.MILLISECONDS);
    }
  }

  void install(Mod mod, Path project) {
    ids.add(mod.identity().id());
    ModsFolder.Installed installed = folder.install(mod, project);
    if (installed.changed()) {
      DeployMojo.describe(installed, log);
    }
  }

  @Override
  public void close() {
    reader.shutdownNow();
  }
}
