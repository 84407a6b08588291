package dev.kickturn.formats.internal.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.Pop;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ManifestTest {
  private static final String LEAST =
      "format: 1\nowner: Me\nname: pack\nversion: 1.0.0\nentry: a.Entry\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " padded ",
        "say \"hi\", it's C:\\new",
        "one\ntwo\r\n\tthree\n",
        "x\"\nentry: \"other",
        "🛹 é 漢",
        "no",
        "null",
        "~",
        "1.0",
        "- [a, {b: *c}] # &d !e %s"
      })
  void awkwardTextStaysText(String text) {
    assertRoundTrip(manifest(text, text));
  }

  @Test
  void everyKindOfCharacterSurvives() {
    StringBuilder text = new StringBuilder();
    IntStream.concat(
            IntStream.range(0, 0x100),
            IntStream.of(0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF, 0xE0001, 0x10FFFF))
        .forEach(text::appendCodePoint);
    assertRoundTrip(manifest("", text.toString()));
  }

  @Test
  void emptyListsSurvive() {
    Identity identity = new Identity("Me", "pack", "1.0.0", "", "");
    Manifest bare = new Manifest(identity, "a.Entry", List.of(), List.of(), List.of(), List.of());
    assertRoundTrip(bare);
    assertThat(read(LEAST)).isEqualTo(bare);
  }

  @Test
  void theWrittenFileIsPlainYaml() {
    assertThat(ManifestWriter.write(manifest("A pack", "x")))
        .isEqualTo(
            """
            # Written by Kickturn from the plugin's POM, code and clips. Do not edit.
            format: 1
            owner: "no"
            name: "007"
            version: "1.0.0"
            description: "A pack"
            url: "x"
            entry: "a.Entry"
            permissions:
              - name: "input"
                neededBy:
                  - "x"
            clips:
              - path: "x"
                sha256: "12e4"
                poseBytes: 50331648
            replacements:
              - trick: "x"
                pop: "high"
                clip: "x"
                speed: 1.1
                declaredBy: "a.Pack"
            handlers:
              - event: "key"
                class: "a.Pack"
                method: "on"
                action: "x"
                combo: "5"
            """);
  }

  @Test
  void keysOfALaterReleaseArePassedOverAndCaseDoesNotMatter() {
    String handlers = "handlers: [{Event: key, Class: A, method: b, combo: F5, more: [1]}]";
    assertThat(read(LEAST + "later: {a: 1}\n" + handlers).handlers())
        .containsExactly(new Manifest.Handler("key", "A", "b", Map.of("combo", "F5")));
  }

  @Test
  void aNewerFormatIsRefusedBeforeAnythingElse() {
    assertThatThrownBy(() -> read("format: 2"))
        .hasMessageStartingWith("plugin.yaml:1: format 2 is from a newer Kickturn");
  }

  @Test
  void aMissingKeyOrABadIdentityIsNamed() {
    assertThatThrownBy(() -> read(LEAST + "clips:\n  - path: a.fas"))
        .hasMessage("plugin.yaml:7: \"sha256\" is missing");
    assertThatThrownBy(() -> read(LEAST.replace("pack", "my pack")))
        .hasMessageStartingWith("plugin.yaml: The name \"my pack\"");
  }

  private static Manifest manifest(String description, String text) {
    return new Manifest(
        new Identity("no", "007", "1.0.0", description, text),
        "a.Entry",
        List.of(new Manifest.PermissionUse("input", List.of(text))),
        List.of(new Manifest.ClipEntry(text, "12e4", 50_331_648)),
        List.of(new Manifest.Replacement(text, Pop.HIGH, text, 1.1, "a.Pack")),
        List.of(new Manifest.Handler("key", "a.Pack", "on", Map.of("combo", "5", "action", text))));
  }

  private static void assertRoundTrip(Manifest manifest) {
    assertThat(read(ManifestWriter.write(manifest))).isEqualTo(manifest);
  }

  private static Manifest read(String text) {
    return ManifestReader.read("plugin.yaml", text.getBytes(UTF_8));
  }
}
