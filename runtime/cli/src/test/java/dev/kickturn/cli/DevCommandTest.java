package dev.kickturn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.pack.GameManifest;
import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class DevCommandTest {
  @Test
  @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void whenItIsStoppedItLeavesNoProcessAndNoFile(@TempDir Path folder) throws Exception {
    Path mod = Files.createDirectory(folder.resolve("Mod"));
    Files.write(
        mod.resolve(GameManifest.FILE_NAME), new GameManifest("main.lua", List.of()).write());
    Files.writeString(mod.resolve("main.lua"), "reskate.log('hello')");
    Path temporary = Files.createDirectory(folder.resolve("temporary"));
    Process server =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                Kickturn.class.getName(),
                "dev",
                mod.toString(),
                "--port",
                "0")
            .redirectErrorStream(true)
            .start();
    List<ProcessHandle> helpers;
    try {
      BufferedReader printed = server.inputReader();
      assertThat(printed.readLine()).matches("Open http://127.0.0.1:\\d+/ to play.*");
      assertThat(printed.readLine()).isEqualTo("Loaded.");
      helpers = server.descendants().toList();
    } finally {
      server.toHandle().destroy();
    }

    server.waitFor();
    assertThat(helpers).isNotEmpty().allSatisfy(it -> it.onExit().join());
    if (server.supportsNormalTermination()) {
      assertThat(temporary).isDirectoryNotContaining("glob:**kickturn-dev*");
    }
  }
}
