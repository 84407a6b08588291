package dev.kickturn.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
  @Test
  void theExampleRunsOnTheEngineAloneAndPrintsWhatThePageSays(@TempDir Path folder)
      throws Exception {
    List<String> blocks =
        Pattern.compile("(?ms)^```\\w+\\R(.*?)^```$")
            .matcher(Files.readString(Path.of("../../docs/mixer.md")))
            .results()
            .map(block -> block.group(1))
            .toList();
    Path source = Files.writeString(folder.resolve("Greeting.java"), blocks.get(0));
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");

    Process run =
        new ProcessBuilder(java.toString(), "-cp", "target/classes", source.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
        .isEqualToNormalizingNewlines(blocks.get(1));
  }
}
