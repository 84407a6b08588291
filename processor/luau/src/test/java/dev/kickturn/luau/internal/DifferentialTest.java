package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.eclipsesource.json.Json;
import com.google.common.collect.ImmutableList;
import com.google.gson.Gson;
import dev.kickturn.vm.internal.LuauScripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.json.JSONObject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each program under {@code src/test/programs} prints the same on the JVM and on Luau. */
class DifferentialTest {
  private static final Path PROGRAMS = Path.of("src", "test", "programs");
  private static final List<Path> TIED_TO_JDK_17 =
      List.of(PROGRAMS.resolve("text"), PROGRAMS.resolve("collections"));
  private static final LuauScripts LUAU = new LuauScripts();

  static List<Path> programs() throws IOException {
    try (Stream<Path> files = Files.walk(PROGRAMS)) {
      return files.filter(file -> file.toString().matches(".*\\.(java|kt)")).sorted().toList();
    }
  }

  private static Path[] librariesOf(Path program) {
    return Stream.of(Gson.class, Json.class, ImmutableList.class, Vector3f.class, JSONObject.class)
        .filter(any -> program.startsWith(PROGRAMS.resolve("libraries")))
        .map(JavaProgram::homeOf)
        .toArray(Path[]::new);
  }

  @AfterAll
  static void stopLuau() {
    LUAU.close();
  }

  @ParameterizedTest
  @MethodSource("programs")
  void printsTheSameOnBothEngines(Path file, @TempDir Path folder) throws IOException {
    assumeTrue(
        Runtime.version().feature() == 17 || TIED_TO_JDK_17.stream().noneMatch(file::startsWith),
        "Later JDKs have other Unicode tables, messages and orders of hash maps");
    String name = file.getFileName().toString().replaceFirst("\\..*", "");
    if (file.startsWith(PROGRAMS.resolve("java21"))) {
      JavaProgram program = NewerJdk.compile(folder, name, Files.readString(file));
      assertPrints(program, NewerJdk.run(folder, name));
      return;
    }
    JavaProgram program =
        file.toString().endsWith(".kt")
            ? KotlinSources.program(folder, name, "main")
            : JavaProgram.compile(folder, name, Files.readString(file), librariesOf(file));
    assertPrints(program, program.runOnJvm());
  }

  private static void assertPrints(JavaProgram program, List<String> expected) {
    assertThat(expected).as("the JVM's output").hasSizeGreaterThan(1);
    program.assertPrints(expected, LUAU);
  }
}
