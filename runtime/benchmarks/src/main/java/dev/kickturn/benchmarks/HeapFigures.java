package dev.kickturn.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.Simulation;
import dev.kickturn.host.report.Happening;
import dev.kickturn.host.report.Update;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Prints the heap while 50 copies of the samples play for an hour. Run it in a built checkout. */
public final class HeapFigures {
  private static final int PLUGINS = 50;
  private static final List<String> SAMPLES =
      List.of("trick-pack", "instant-replay", "big-landings", "idle-moods", "emote-menu");
  private static final List<String> KEYS = List.of("F6", "Alt+1", "F7", "Alt+2", "F8");
  private static final List<String> TRICKS = List.of("kickflip", "heelflip", "ollie");
  private static final int ROUND_SECONDS = 6;

  private final Simulation simulation;
  private long drawn;
  private long failures;

  private HeapFigures(Simulation simulation) {
    this.simulation = simulation;
  }

  public static void main(String[] arguments) throws IOException {
    Path scratch = Scratch.create();
    try (Simulation simulation = new Simulation(Simulation.DEFAULT_RATE)) {
      List<String> ids = new ArrayList<>();
      for (int number = 0; number < PLUGINS; number++) {
        ids.add(simulation.host().load(PluginSource.of(copyOfSample(number, scratch))));
      }
      new HeapFigures(simulation).playAnHour(ids);
    } finally {
      Scratch.delete(scratch);
    }
  }

  /** Each round reloads one plugin, does a trick and presses a key. */
  private void playAnHour(List<String> ids) {
    for (int round = 1; round <= 3600 / ROUND_SECONDS; round++) {
      simulation.host().reload(ids.get(round % ids.size()));
      simulation.skater().jump(TRICKS.get(round % TRICKS.size()), 0.4 + 0.1 * (round % 7));
      pass(ROUND_SECONDS / 2.0);
      simulation.host().press(KEYS.get(round % KEYS.size()));
      pass(ROUND_SECONDS / 2.0);
      if (round * ROUND_SECONDS % 600 == 0) {
        System.gc();
        System.out.printf(
            "%d min, %d reloads: heap %s, %d classes, %d updates with a clip, %d errors%n",
            round * ROUND_SECONDS / 60,
            round,
            Text.size(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed()),
            ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
            drawn,
            failures);
      }
    }
  }

  private void pass(double seconds) {
    for (long i = simulation.updatesIn(seconds); i > 0; i--) {
      Update update = simulation.step();
      drawn += update.drawn().isEmpty() ? 0 : 1;
      failures += update.happenings().stream().filter(Happening.Failed.class::isInstance).count();
    }
  }

  /** A sample's jar as a folder, under another owner. */
  private static Path copyOfSample(int number, Path scratch) throws IOException {
    String sample = SAMPLES.get(number % SAMPLES.size());
    Path folder = scratch.resolve(sample + number);
    try (ZipFile jar =
        new ZipFile(Path.of("sample-plugins", sample, "target", sample + "-1.0.0.jar").toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (!entry.isDirectory()) {
          OutputFiles.writeIfChanged(
              folder.resolve(entry.getName()), jar.getInputStream(entry).readAllBytes());
        }
      }
    }
    Path manifest = folder.resolve(Manifest.FILE_NAME);
    Files.writeString(
        manifest,
        Files.readString(manifest).replace("owner: \"Kickturn\"", "owner: \"Copy" + number + "\""),
        UTF_8);
    return folder;
  }
}
