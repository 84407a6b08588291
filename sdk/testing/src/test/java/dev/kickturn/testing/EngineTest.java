package dev.kickturn.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.host.PluginSource;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineTest {
  @TempDir Path target;

  @Test
  void luauPlaysTheExportBesideTheClasses() throws IOException {
    export("print('exported')");
    Playtest game = new Playtest(find("luau"));
    game.finish();

    assertThat(game.log()).containsExactly("exported");
  }

  @Test
  void aPluginThatBreaksALimitOfTheVmFailsTheTest() throws IOException {
    export("buffer.create(1e8)");

    assertThatThrownBy(new Playtest(find("luau"))::finish)
        .hasMessageStartingWith("A-b is stopped: it ran out of memory");
  }

  @Test
  void anExpectedErrorMayStopThePlugin() throws IOException {
    export("error('boom')");
    Playtest game = new Playtest(find("luau"));
    game.assertFailed("boom");
    game.finish();

    assertThat(game.isRunning()).isFalse();
  }

  @Test
  void aMissingExportSaysHowToGetIt() {
    assertThatThrownBy(() -> find("luau")).hasMessageContainingAll("A-b", "mvn test");
  }

  @Test
  void anUnknownEngineIsAnError() {
    assertThatThrownBy(() -> find("lua"))
        .hasMessage("kickturn.engine must be jvm or luau, not \"lua\".");
  }

  private void export(String source) throws IOException {
    Path mod = Files.createDirectories(target.resolve("kickturn/mod/A-b"));
    Files.write(mod.resolve(GameManifest.FILE_NAME), new GameManifest("a.lua", List.of()).write());
    Files.writeString(mod.resolve("a.lua"), source);
  }

  private PluginSource find(String engine) throws IOException {
    Path classes = Files.createDirectories(target.resolve("classes"));
    Files.writeString(
        classes.resolve("plugin.yaml"), "{format: 1, owner: A, name: b, version: 1.0.0, entry: E}");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      return PluginUnderTest.find(loader, engine);
    }
  }
}
