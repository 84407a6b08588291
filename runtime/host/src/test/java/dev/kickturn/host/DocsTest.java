package dev.kickturn.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class DocsTest extends Bench {
  @Test
  void theEmbeddingExamplePrintsWhatThePageSays() throws Exception {
    String page = Files.readString(Path.of("../../docs/embedding.md"));
    List<String> blocks =
        Pattern.compile("(?ms)^```\\w+\\R(.*?)^```$")
            .matcher(page)
            .results()
            .map(block -> block.group(1))
            .toList();
    Path source = Files.writeString(folder.resolve("Embedding.java"), blocks.get(0));
    Path plugin =
        mod(
            "Example-stylish",
            "reskate.animation.replace('kickflip', 'clips/trick.fas')",
            "skater.animation");

    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString(),
                plugin.toString())
            .redirectError(folder.resolve("errors.txt").toFile())
            .start();

    assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
        .as(Files.readString(folder.resolve("errors.txt")))
        .isEqualToNormalizingNewlines(blocks.get(1));
  }
}
