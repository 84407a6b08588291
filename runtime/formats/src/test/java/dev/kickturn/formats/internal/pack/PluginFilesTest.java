package dev.kickturn.formats.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.formats.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class PluginFilesTest {
  private static final Map<String, String> PLUGIN =
      Map.of(
          "plugin.yaml", "{format: 1, owner: Me, name: pack, version: 1.0.0, entry: a.Entry}",
          "clips/Wave.fas", "12345");

  enum Kind {
    FOLDER,
    ZIP
  }

  @TempDir Path temp;

  @ParameterizedTest
  @EnumSource
  void listsAndReadsFilesButNotFolders(Kind kind) throws IOException {
    try (PluginFiles files = open(kind, PLUGIN)) {
      assertThat(files.paths()).containsExactly("clips/Wave.fas", "plugin.yaml");
      assertThat(files.read("clips/Wave.fas", Integer.MAX_VALUE))
          .asString(UTF_8)
          .isEqualTo("12345");
      assertThat(files.manifest().identity().id()).isEqualTo("Me-pack");
    }
  }

  @ParameterizedTest
  @EnumSource
  void onlyResolveIgnoresCase(Kind kind) throws IOException {
    try (PluginFiles files = open(kind, PLUGIN)) {
      assertThat(files.has("clips/wave.fas")).isFalse();
      assertThat(files.resolve("CLIPS/wave.fas")).contains("clips/Wave.fas");
      assertThat(files.resolve("clips/bow.fas")).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFileMayReachTheLimitButNotPassIt(Kind kind) throws IOException {
    try (PluginFiles files = open(kind, PLUGIN)) {
      assertThat(files.read("clips/Wave.fas", 5)).hasSize(5);
      assertThatThrownBy(() -> files.read("clips/Wave.fas", 4))
          .hasMessageStartingWith("clips/Wave.fas: the file is over 4 bytes");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFileBesideThePluginCannotBeRead(Kind kind) throws IOException {
    Files.writeString(temp.resolve("beside.txt"), "text");
    try (PluginFiles files = open(kind, PLUGIN)) {
      assertThatThrownBy(() -> files.read("../beside.txt", 100))
          .hasMessage("../beside.txt: there is no such file in the plugin");
    }
  }

  @ParameterizedTest
  @EnumSource
  void withoutAManifestAtItsRootItIsNotAPlugin(Kind kind) throws IOException {
    try (PluginFiles files = open(kind, Map.of("inner/plugin.yaml", ""))) {
      assertThatThrownBy(files::manifest)
          .hasMessageStartingWith(files.location() + ": not a Kickturn plugin");
    }
  }

  @Test
  void aLocationThatIsMissingOrNoArchiveIsNamed() throws IOException {
    Path jar = temp.resolve("pack.jar");
    assertThatThrownBy(() -> PluginFiles.open(jar)).hasMessage(jar + ": there is no such file");
    Files.writeString(jar, "not a zip");
    assertThatThrownBy(() -> PluginFiles.open(jar))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith(jar + ": not a plugin's jar, zip or folder");
  }

  private PluginFiles open(Kind kind, Map<String, String> content) throws IOException {
    Path location = temp.resolve("my pack");
    if (kind == Kind.FOLDER) {
      for (Map.Entry<String, String> file : content.entrySet()) {
        Path path = location.resolve(file.getKey());
        Files.createDirectories(path.getParent());
        Files.writeString(path, file.getValue());
      }
    } else {
      try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(location))) {
        zip.putNextEntry(new ZipEntry("clips/"));
        for (Map.Entry<String, String> file : content.entrySet()) {
          zip.putNextEntry(new ZipEntry(file.getKey()));
          zip.write(file.getValue().getBytes(UTF_8));
        }
      }
    }
    return PluginFiles.open(location);
  }
}
