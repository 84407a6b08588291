package dev.kickturn.authoring.internal.importing.fbx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.authoring.internal.importing.ImportOptions;
import dev.kickturn.authoring.internal.importing.Importer;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Rotation;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.SkaterRig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FbxConverterTest {
  private static final Path TURN = Path.of("src/test/resources/motion/turn.fbx");

  @TempDir Path folder;

  @Test
  void anFbxIsReadWhateverItIsCalled() throws IOException {
    Motion body =
        Importer.read("a", Files.copy(TURN, folder.resolve("tür n.dat")), ImportOptions.DEFAULT)
            .clip()
            .body();

    Rotation start = body.sample(0, SkaterRig.HIPS).rotation();
    assertThat(Math.toDegrees(start.angleTo(body.sample(0.5, SkaterRig.HIPS).rotation())))
        .isCloseTo(45, within(0.1));
  }

  @Test
  void aFileThatWasCutShortIsRefused() throws IOException {
    Path cut = Files.writeString(folder.resolve("a.fbx"), Files.readString(TURN).substring(0, 400));

    assertThatThrownBy(() -> Importer.read("a.fbx", cut, ImportOptions.DEFAULT))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("a.fbx: it cannot be read as FBX");
  }

  @Test
  void aCrashOfTheReaderIsAnErrorOfTheFile() {
    assertThatThrownBy(() -> readWith(Crashes.class, Duration.ofMinutes(5)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("crashed on it");
  }

  @Test
  void aReaderThatHangsIsEnded() {
    assertThatThrownBy(() -> readWith(Hangs.class, Duration.ofMillis(200)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("not read within 0.2 s");
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  private void readWith(Class<?> program, Duration limit) throws IOException {
    Path file = Files.writeString(folder.resolve("a.fbx"), Files.readString(TURN) + "; " + program);
    FbxConverter converter =
        new FbxConverter(() -> List.of(Path.of("target/test-classes")), program.getName(), limit);
    Importer.read("a.fbx", file, ImportOptions.DEFAULT.withFbx(converter));
  }

  static final class Crashes {
    public static void main(String[] arguments) {
      Runtime.getRuntime().halt(134);
    }

    private Crashes() {}
  }

  static final class Hangs {
    public static void main(String[] arguments) throws InterruptedException {
      Thread.sleep(Long.MAX_VALUE);
    }

    private Hangs() {}
  }
}
