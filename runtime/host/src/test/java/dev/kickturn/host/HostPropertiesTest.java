package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.Outcome;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.host.report.Budget;
import dev.kickturn.host.report.Drawn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeProperty;
import net.jqwik.api.lifecycle.BeforeTry;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Three plugins make random calls, sound or not, while the skater jumps and they come and go. */
class HostPropertiesTest extends Bench {
  private static final List<String> PLUGINS = List.of("a", "b", "c");

  /** Each costs 17 MB, so a plugin has room for two. */
  private static final List<String> LARGE = List.of("1.fas", "2.fas", "3.fas");

  private static final String CROOKED = "crooked.fas";
  private static final List<String> POPS = Arrays.asList(null, null, "low", "mid", "high", "huge");

  /** If the steps never came up against these, the checks would hold for no reason. */
  private static final List<String> MUST_REACH =
      List.of(
          "is playing a clip",
          "more than 4 times",
          "at most 32 tricks",
          "replaces that trick already",
          "of memory",
          "drew a replacement",
          "drew a played clip",
          "unloaded while drawn");

  private final Map<String, Ledger> running = new HashMap<>();
  private final Map<String, Long> peaks = new HashMap<>();
  private final Set<String> reached = new TreeSet<>();

  enum Kind {
    PLAY,
    PLAY_OFTEN,
    STOP,
    SEEK,
    PAUSE,
    REPLACE,
    REPLACE_MANY,
    RESTORE,
    RECORD,
    COLLECT,
    TRIM,
    LOAD_LARGE,
    FORGET,
    UNLOAD,
    JUMP,
    BAIL,
    THROWDOWN,
    WAIT
  }

  record Step(Kind kind, String plugin, String clip, double first, double second, int choice) {}

  @BeforeProperty
  void writeClips() throws IOException {
    folder = Files.createTempDirectory("kickturn");
    Pose crooked = new Pose(10);
    crooked.set(7, Transform.of(new Rotation(1, 1, -1, 1), Vector3.X));
    crooked.set(8, Transform.of(new Rotation(0, 0, 0, 0), Vector3.X));
    clips.put(
        CROOKED,
        FasContent.of(Motion.builder().add(0.1, crooked).add(0.3, crooked).build())
            .withMarks(0, 0.3));
    Motion.Builder still = Motion.builder();
    Pose pose = new Pose(395);
    while (still.frames() < 1100) {
      still.add(still.frames() / 60.0, pose);
    }
    byte[] large = FasWriter.write(FasContent.of(still.build()));
    for (String plugin : PLUGINS) {
      LARGE.forEach(path -> OutputFiles.writeIfChanged(folder.resolve(plugin + "/" + path), large));
    }
  }

  @BeforeTry
  void startAfresh() {
    simulation = new Simulation(100);
    running.clear();
    peaks.clear();
    reached.clear();
  }

  // Shrinking outlasts its time limit in another thread, which would share this bench.
  @Property(seed = "1", tries = 30, edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
  @StatisticsReport(onFailureOnly = true)
  void noCallsBreakTheGamesRules(@ForAll("steps") List<Step> steps) {
    for (Step step : steps) {
      Ledger ledger =
          running.computeIfAbsent("T-" + step.plugin(), id -> new Ledger(plugin(step.plugin())));
      try {
        take(step, ledger);
      } catch (IllegalArgumentException raised) {
        assertThat(raised.getMessage()).isNotBlank();
        reached.add(raised.getMessage());
      }
      checkHoldings();
      update(1);
    }
    String all = String.join("\n", reached);
    MUST_REACH.stream().filter(all::contains).forEach(Statistics::collect);
    Statistics.coverage(seen -> MUST_REACH.forEach(it -> seen.check(it).count(count -> count > 0)));
  }

  @AfterTry
  void endTry() {
    closeHost();
  }

  @AfterProperty
  void deleteClips() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  @Provide
  Arbitrary<List<Step>> steps() {
    Arbitrary<Kind> kinds =
        Arbitraries.oneOf(
            Arbitraries.of(Kind.class),
            Arbitraries.of(Kind.class),
            Arbitraries.of(Kind.REPLACE, Kind.JUMP, Kind.STOP, Kind.WAIT));
    Arbitrary<String> names =
        Arbitraries.frequencyOf(
            Tuple.of(4, Arbitraries.of(TRICK, WAVE, CROOKED)),
            Tuple.of(1, Arbitraries.of("1.fas", "rec:1", "rec:2", "none.fas", "../a", "")));
    Arbitrary<Double> numbers =
        Arbitraries.frequencyOf(
            Tuple.of(6, Arbitraries.doubles().between(0, 2)),
            Tuple.of(1, Arbitraries.of(-1.0, 4.0, 1e300, Double.NaN, Double.POSITIVE_INFINITY)));
    return Combinators.combine(
            kinds,
            Arbitraries.of(PLUGINS),
            names,
            numbers,
            numbers,
            Arbitraries.integers().between(0, 59))
        .as(Step::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(120)
        .withSizeDistribution(RandomDistribution.uniform());
  }

  private void take(Step step, Ledger ledger) {
    int choice = step.choice();
    String trick = choice % 5 == 0 ? "ollie" : "kickflip";
    String pop = POPS.get(choice % POPS.size());
    switch (step.kind()) {
      case PLAY -> play(step, ledger);
      case PLAY_OFTEN -> {
        for (int call = 0; call < 5; call++) {
          play(step, ledger);
        }
      }
      case STOP -> ledger.game.stop();
      case SEEK -> ledger.game.seek(step.first());
      case PAUSE -> ledger.game.pause(choice % 2 == 0);
      case REPLACE -> note(ledger.replace(trick, step.clip(), pop, step.first()));
      case REPLACE_MANY -> {
        for (int index = 0; index < choice; index++) {
          note(ledger.replace("trick" + index, step.clip(), pop, 1));
        }
      }
      case RESTORE -> note(ledger.replace(trick, null, pop, 1));
      case RECORD -> note(ledger.record(step.first()));
      case COLLECT -> ledger.collect();
      case TRIM -> ledger.trim(step.clip(), step.first() - 1, step.second());
      case LOAD_LARGE -> LARGE.subList(0, 1 + choice % 3).forEach(ledger::load);
      case FORGET -> ledger.forget(step.clip());
      case UNLOAD -> unload("T-" + step.plugin());
      case JUMP -> {
        simulation.skater().jump(trick, 0.2 + choice / 100.0);
        update(10);
      }
      case BAIL -> simulation.skater().bail();
      case THROWDOWN -> simulation.throwdown(choice / 200.0);
      case WAIT -> update(choice);
    }
  }

  private void play(Step step, Ledger ledger) {
    long millis = Math.round(ledger.game.now());
    boolean taken =
        running.values().stream().anyMatch(other -> !other.equals(ledger) && other.game.playing());
    Outcome outcome =
        ledger.play(step.clip(), step.first(), step.second(), step.choice() % 4 == 0, millis);
    assertThat(taken && outcome.ok()).as("played over another plugin's clip").isFalse();
    note(outcome);
  }

  private void unload(String id) {
    if (simulation.now() > 0 && last.drawn().filter(it -> it.plugin().equals(id)).isPresent()) {
      reached.add("unloaded while drawn");
    }
    simulation.host().unload(id);
    running.remove(id);
  }

  private void note(Outcome outcome) {
    reached.add(outcome.ok() ? "done" : outcome.why());
  }

  private void checkHoldings() {
    assertThat(running.values()).filteredOn(it -> it.game.playing()).hasSizeLessThanOrEqualTo(1);
    assertThat(running.values().stream().flatMap(it -> it.replaced.stream()))
        .doesNotHaveDuplicates();
    running.forEach(
        (id, ledger) ->
            assertThat(simulation.host().usage(id).peak(Budget.POSE_BYTES))
                .isEqualTo(peaks.merge(id, ledger.peakBytes, Math::max)));
  }

  private void update(int count) {
    for (int index = 0; index < count; index++) {
      last = simulation.step();
      last.drawn().ifPresent(this::checkDrawn);
    }
  }

  private void checkDrawn(Drawn drawn) {
    reached.add(drawn.replacesTrick() ? "drew a replacement" : "drew a played clip");
    assertThat(running).containsKey(drawn.plugin());
    assertThat(drawn.weight()).isBetween(0.0, 1.0);
    running.forEach(
        (id, ledger) ->
            assertThat(ledger.game.playing())
                .isEqualTo(!drawn.replacesTrick() && id.equals(drawn.plugin())));
    Pose pose = simulation.host().pose();
    for (int joint = 0; joint < pose.joints(); joint++) {
      Rotation rotation = pose.get(joint).rotation();
      if (!(Math.abs(rotation.dot(rotation) - 1) < 1e-4)) {
        throw new AssertionError("Joint " + joint + " has " + rotation + " under " + drawn);
      }
    }
  }
}
