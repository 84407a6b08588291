package dev.kickturn.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracesTest {
  @TempDir Path folder;

  @Test
  void equalTracesHaveNoDifference() throws IOException {
    assertThat(difference("a\nb\n", "a\nb\n")).isEmpty();
  }

  @Test
  void theFirstDifferenceIsShownWithItsLine() throws IOException {
    assertThat(difference("a\nb\nc\n", "a\nx\ny\n").orElseThrow())
        .startsWith("at line 2 ")
        .endsWith("JVM:  b\n  Luau: x");
  }

  @Test
  void aShorterTraceDiffersWhereItEnds() throws IOException {
    assertThat(difference("a\n", "a\nb\n").orElseThrow()).contains("line 2", "has ended");
  }

  private Optional<String> difference(String jvm, String luau) throws IOException {
    return Traces.difference(
        Files.writeString(folder.resolve("jvm"), jvm),
        Files.writeString(folder.resolve("luau"), luau));
  }
}
