package dev.kickturn.formats.internal.manifest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.Pop;
import dev.kickturn.formats.InvalidInputException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
    assertThat(read(LEAST + "url:\nclips:\n")).isEqualTo(bare);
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
    String handlers = "handlers: [{Event: key, Class: A, method: b, combo: F5, more: [1], no: }]";
    assertThat(read(LEAST + "later: {a: 1}\n" + handlers).handlers())
        .containsExactly(new Manifest.Handler("key", "A", "b", Map.of("combo", "F5")));
  }

  @Test
  void aHandlerNeedsNoDetails() {
    assertThat(read(LEAST + "handlers: [{event: tick, class: A, method: b}]").handlers())
        .containsExactly(new Manifest.Handler("tick", "A", "b", Map.of()));
  }

  @Test
  void aNewerFormatIsRefusedBeforeAnythingElse() {
    assertThatThrownBy(() -> read("format: 2"))
        .hasMessageStartingWith("plugin.yaml: format 2 is from a newer Kickturn");
  }

  @Test
  void aMissingKeyOrABadIdentityIsNamed() {
    assertThatThrownBy(() -> read(LEAST + "clips:\n  - path: a.fas"))
        .hasMessage("plugin.yaml:7: \"sha256\" is missing");
    assertThatThrownBy(() -> read(LEAST.replace("pack", "my pack")))
        .hasMessageStartingWith("plugin.yaml: The name \"my pack\"");
  }

  @Test
  void textThatLooksLikeANumberOrAFlagNeedsNoQuotes() {
    assertThat(
            read(LEAST.replace("Me", "no").replace("pack", "007") + "description: 1.10").identity())
        .isEqualTo(new Identity("no", "007", "1.0.0", "1.10", ""));
  }

  @Test
  void theFileIsTheSameInATurkishLocale() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(ManifestWriter.write(manifest("", "x"))).contains("pop: \"high\"");
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          clips: 5                                        | :6: "clips" has a wrong value
          clips: [~]                                      | :6: "clips" is missing
          clips: [{path: a, sha256: b}]                   | :6: "poseBytes" is missing
          clips: [{path: a, sha256: b, poseBytes: -1}]    | : "poseBytes" must be from 0
          replacements: [{pop: huge}]                     | :6: "pop" has a wrong value
          handlers: [{event: key, method: a}]             | :6: "class" is missing
          entry: b.Entry                                  | :6: not valid YAML: Duplicate field 'entry'
          url: [                                          | :6: not valid YAML
          url: "C:\\Users"                              | :6: not valid YAML
          url: "\\UFFFFFFFF"                            | :6: not valid YAML
          permissions: [{name: a, neededBy: [*other]}]    | :6: not valid YAML
          url: *other                                     | :6: not valid YAML
          """)
  void aDamagedFileIsRefusedInOneLine(String line, String fault) {
    assertThatThrownBy(() -> read(LEAST + line))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("plugin.yaml" + fault)
        .hasMessageNotContaining("\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "# nothing", "~", "[1]", "text", "format: 0"})
  void whatIsNoManifestAtAllIsRefused(String text) {
    assertThatThrownBy(() -> read(text)).isInstanceOf(InvalidInputException.class);
  }

  @Test
  void theLimitsHoldAlsoUnderAnUnknownKey() {
    assertThat(read(LEAST + "later: " + "[".repeat(31) + "]".repeat(31))).isEqualTo(read(LEAST));
    assertThatThrownBy(() -> read(LEAST + "later: " + "[".repeat(40) + "]".repeat(40)))
        .hasMessageContaining("32");
    assertThatThrownBy(() -> read(LEAST + "later:\n" + "- a\n".repeat(500_000)))
        .hasMessageContaining("500000");
    assertThatThrownBy(() -> read(LEAST + "later: " + "a".repeat(1024 * 1024)))
        .hasMessageContaining("1048576");
  }

  @Test
  void aFileOfSeveralMegabytesIsRead() {
    assertThat(
            read(
                LEAST
                    + "later:\n"
                    + ("- " + "🛹".repeat(25) + "a".repeat(900) + "\n").repeat(7000)))
        .isEqualTo(read(LEAST));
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
