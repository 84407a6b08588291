package dev.kickturn.maven;

import dev.kickturn.dev.internal.Build;
import dev.kickturn.dev.internal.Mistake;
import dev.kickturn.dev.internal.PluginCopy;
import dev.kickturn.dev.internal.Project;
import dev.kickturn.dev.internal.Threads;
import dev.kickturn.packaging.internal.Mod;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoFailureException;
import org.jspecify.annotations.Nullable;

/**
 * A Maven project behind the live page. A save goes through three steps, and each shows its result
 * at once: the clips are baked, the sources compiled, and the plugin exported. The last two have a
 * thread of their own, so that a recipe never waits for a compiler.
 */
final class LiveProject implements Project {
  /** Saves often come in a row, and the export would hold up the next compile. */
  private static final int QUIET_MILLIS = 500;

  private final ScheduledExecutorService compiler =
      Executors.newSingleThreadScheduledExecutor(Threads.named("build"));
  private final Rebuild rebuild;
  private final Engine engine;
  private final @Nullable Installer installer;
  private List<LiveModule> modules;
  private List<Mistake> mistakes = List.of();
  private long saves;

  LiveProject(Rebuild rebuild, DevMojo first, Engine engine, @Nullable Installer installer) {
    this.rebuild = rebuild;
    this.engine = engine;
    this.installer = installer;
    modules = List.of(new LiveModule(first));
  }

  @Override
  public synchronized List<Path> watched() {
    return Stream.concat(rebuild.sources().stream(), modules.stream().flatMap(LiveModule::inputs))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public synchronized Path scenarios() {
    return modules.get(modules.size() - 1).mojo().scenariosFolder();
  }

  @Override
  public synchronized void build(Set<Path> changed, Consumer<Build> report) {
    long save = ++saves;
    modules.forEach(module -> module.bakeIfConcerned(changed));
    show(false, report);
    // The POM may have moved the clips, or named the rig that a recipe lacked.
    if (modules.stream().allMatch(module -> module.mistakes().isEmpty())
        || changed.stream().anyMatch(it -> it.endsWith("pom.xml"))) {
      later(0, save, report, () -> compile(save, report));
    }
  }

  @Override
  public void close() {
    compiler.shutdownNow();
    if (installer != null) {
      installer.close();
    }
  }

  private interface Step {
    void run() throws IOException, MojoFailureException;
  }

  /** A step is dropped if another save has come before its turn. */
  @SuppressWarnings("FutureReturnValueIgnored") // It throws only when the server has stopped.
  private void later(int millis, long save, Consumer<Build> report, Step step) {
    compiler.schedule(
        () -> {
          try {
            if (isLatest(save)) {
              step.run();
            }
          } catch (IOException | MojoFailureException | RuntimeException | Error e) {
            finish(save, Rebuild.mistakesOf(e), report);
          }
        },
        millis,
        TimeUnit.MILLISECONDS);
  }

  private void compile(long save, Consumer<Build> report) throws MojoFailureException {
    Rebuild.Result result = rebuild.run();
    if (!result.mistakes().isEmpty()) {
      finish(save, result.mistakes(), report);
      return;
    }
    List<DevMojo> plugins = result.modules().stream().filter(DevMojo::hasProcessorOutput).toList();
    if (plugins.isEmpty()) {
      result.modules().get(0).requireProcessorOutput();
    }
    List<PluginCopy> compiled = new ArrayList<>();
    for (DevMojo plugin : engine == Engine.JVM ? plugins : List.<DevMojo>of()) {
      compiled.add(plugin.classes());
    }
    synchronized (this) {
      List<LiveModule> before = modules;
      modules = plugins.stream().map(mojo -> LiveModule.of(mojo, before)).toList();
      mistakes = List.of();
      take(compiled, save, false, report);
    }
    later(
        engine == Engine.JVM ? QUIET_MILLIS : 0, save, report, () -> export(plugins, save, report));
  }

  private void export(List<DevMojo> plugins, long save, Consumer<Build> report)
      throws IOException, MojoFailureException {
    List<PluginCopy> exported = new ArrayList<>();
    for (DevMojo plugin : plugins) {
      Mod mod = plugin.export();
      if (engine == Engine.LUAU) {
        exported.add(new PluginCopy(mod.identity().id(), false, mod.files()));
      }
      if (installer != null) {
        installer.install(mod, plugin.baseFolder());
      }
    }
    take(exported, save, true, report);
  }

  /** There is a plugin for each module, or none if this step's are not the ones that are played. */
  private synchronized void take(
      List<PluginCopy> plugins, long save, boolean last, Consumer<Build> report) {
    for (int index = 0; index < plugins.size(); index++) {
      modules.get(index).setBuilt(plugins.get(index), isLatest(save));
    }
    show(last && isLatest(save), report);
  }

  private synchronized void finish(long save, List<Mistake> found, Consumer<Build> report) {
    if (isLatest(save)) {
      mistakes = found;
      show(true, report);
    }
  }

  private synchronized boolean isLatest(long save) {
    return save == saves;
  }

  private synchronized void show(boolean finished, Consumer<Build> report) {
    List<PluginCopy> plugins = modules.stream().flatMap(it -> it.plugin().stream()).toList();
    List<Mistake> ofClips = modules.stream().flatMap(it -> it.mistakes().stream()).toList();
    report.accept(
        new Build(
            plugins.isEmpty() ? null : new Build.Content(plugins, List.of()),
            Stream.concat(ofClips.stream(), mistakes.stream()).distinct().toList(),
            modules.stream().flatMap(it -> it.warnings().stream()).toList(),
            finished || !ofClips.isEmpty()));
  }
}
