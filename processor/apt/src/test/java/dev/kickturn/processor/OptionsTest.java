package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Identity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OptionsTest extends ProjectTest {
  @Test
  void thePackageAloneIsEnough() {
    project.withoutOptions().option("package", "com.example").withHandler();

    assertThat(project.compile().clean().manifest().identity())
        .isEqualTo(new Identity("example", "plugin", "1.0.0", "", ""));
  }

  @Test
  void explicitOptionsWinOverTheProjectFile() throws IOException {
    Path file =
        Files.writeString(
            dir.resolve("project.properties"),
            """
            \uFEFFkickturn.package=com.example
            kickturn.owner=FromFile
            kickturn.name=my_plugin
            kickturn.version=1.2-SNAPSHOT
            kickturn.description=Größer: "跳" #1
            kickturn.url=https://example.com/a
            """);
    project.withoutOptions().option("project", file.toString()).option("owner", "Explicit");

    assertThat(project.withHandler().compile().clean().manifest().identity())
        .isEqualTo(
            new Identity(
                "Explicit", "my_plugin", "1.2.0", "Größer: \"跳\" #1", "https://example.com/a"));
  }

  @Test
  void aMissingProjectFileIsAnError() {
    project.option("project", dir.resolve("gone").toString()).withHandler();

    project.compile().onlyError("BadOption").says("gone", "no such file");
  }

  @Test
  void aProjectFileInAnotherEncodingIsAnError() {
    Path file = TestClips.write(dir, "latin1.properties", new byte[] {'a', '=', (byte) 0xE9, '\n'});

    project.option("project", file.toString()).withHandler();
    project.compile().onlyError("BadOption").says("not UTF-8");
  }

  @Test
  void aPackageThatJavaRefusesIsAnError() {
    project.option("package", "com.my-name").withHandler();

    project.compile().onlyError("BadOption").says("\"com.my-name\"");
  }

  @Test
  void aMistypedTagToSuppressIsAnError() {
    project.option("suppress", "UnknownTrik").withHandler();

    project.compile().onlyError("BadOption").says("Did you mean \"UnknownTrick\"?");
  }

  @Test
  void eachFaultOfTheIdentityIsAnError() {
    project.option("owner", "A B").option("version", "latest").withHandler();

    assertThat(project.compile().tags()).containsExactly("BadIdentity", "BadIdentity");
  }

  @Test
  void annotationsWithoutOptionsNameTheMissingOne() {
    project.withoutOptions().withHandler();

    project.compile().onlyError("MissingOption").says("-Akickturn.package=");
  }

  @Test
  void withNeitherOptionsNorAnnotationsNothingHappens() {
    project.withoutOptions();

    assertThat(compile("class Main {}").clean().compilation().generatedFiles()).hasSize(1);
  }

  @Test
  void optionsWithoutAnnotationsStillHaveTheClipsChecked() {
    project.clip("a.fas", new byte[0]);

    assertThat(compile("class Main {}").tags()).containsExactly("NoAnnotatedClass", "InvalidClip");
  }
}
