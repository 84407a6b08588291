package dev.kickturn.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameLogTest {
  private static final Set<String> OURS = Set.of("T-a");

  @Test
  void onlyThePluginsNewAndWholeLinesAreGivenAlsoAfterTheLogIsReplaced(@TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("ReSkate.log"), "[T-a] from yesterday\n");
    GameLog log = new GameLog(file);

    Files.writeString(
        file,
        "12:00 [T-a] é\r\n[T-ab] other\nPlugin T-a reloading\n[T-a] ha",
        StandardOpenOption.APPEND);
    assertThat(log.newLinesOf(OURS)).containsExactly("12:00 [T-a] é", "Plugin T-a reloading");
    Files.writeString(file, "lf\n", StandardOpenOption.APPEND);
    assertThat(log.newLinesOf(OURS)).containsExactly("[T-a] half");

    Files.delete(file);
    assertThat(log.newLinesOf(OURS)).isEmpty();
    Files.writeString(file, "[T-a] next start\n");
    assertThat(log.newLinesOf(OURS)).containsExactly("[T-a] next start");
  }
}
