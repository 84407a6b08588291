package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.luau.internal.random.RandomProgram;
import dev.kickturn.vm.internal.LuauScripts;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random programs print the same on the JVM and on Luau. For a long run, set the system properties
 * {@code programs} and {@code firstSeed}.
 */
class RandomProgramsTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 40);
  private static final long FIRST_SEED = Long.getLong("firstSeed", 0);

  /** So many share one export. */
  private static final int BATCH = 10;

  private static final LuauScripts LUAU = new LuauScripts();

  static LongStream batches() {
    return LongStream.iterate(
        FIRST_SEED, seed -> seed < FIRST_SEED + PROGRAMS, seed -> seed + BATCH);
  }

  @AfterAll
  static void stopLuau() {
    LUAU.close();
  }

  @ParameterizedTest(name = "from seed {0}")
  @MethodSource("batches")
  void printTheSameOnBothEngines(long first, @TempDir Path folder) {
    List<Long> seeds =
        LongStream.range(first, Math.min(first + BATCH, FIRST_SEED + PROGRAMS)).boxed().toList();
    try {
      compare(seeds, folder.resolve("all"));
    } catch (AssertionError | RuntimeException ofTheBatch) {
      seeds.forEach(seed -> compareAlone(seed, folder.resolve(seed.toString())));
      throw new AssertionError("The programs of " + seeds + " fail only together", ofTheBatch);
    }
  }

  private static void compareAlone(long seed, Path folder) {
    try {
      compare(List.of(seed), folder);
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError(
          "The program of seed "
              + seed
              + " fails:\n"
              + RandomProgram.source(List.of(seed))
              + String.join("", RandomProgram.packagedSources(List.of(seed))),
          e);
    }
  }

  private static void compare(List<Long> seeds, Path folder) {
    JavaProgram program =
        JavaProgram.compile(
            folder, "Main", RandomProgram.source(seeds), RandomProgram.packagedSources(seeds));

    List<String> expected = program.runOnJvm();

    assertThat(expected)
        .filteredOn(it -> it.startsWith(RandomProgram.HEADING))
        .hasSameSizeAs(seeds);
    program.assertPrints(expected, LUAU);
  }
}
