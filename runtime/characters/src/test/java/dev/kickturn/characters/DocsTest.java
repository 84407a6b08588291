package dev.kickturn.characters;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
  private static final Path PAGE = Path.of("../../docs/characters.md");
  private static final String IMPORTS =
      """
      import dev.kickturn.characters.*;
      import dev.kickturn.engine.*;
      import dev.kickturn.sequences.*;
      import java.util.*;
      """;

  @Test
  void theExampleForAGameShowsARacersFrames(@TempDir Path folder) throws Exception {
    Matcher example =
        Pattern.compile("(?ms)^public class Racer .*?^}").matcher(Files.readString(PAGE));
    assertThat(example.find()).isTrue();
    Path source = Files.writeString(folder.resolve("Racer.java"), IMPORTS + example.group());
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();

    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Object racer = loader.loadClass("Racer").getConstructor().newInstance();
      var tick = racer.getClass().getMethod("tick", dev.kickturn.sequences.Kart.class);
      TestKart kart = new TestKart(30);

      assertThat(List.of(tick.invoke(racer, kart), tick.invoke(racer, kart))).containsExactly(9, 6);
    }
  }
}
