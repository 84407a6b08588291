package dev.kickturn.formats.internal.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.formats.InvalidInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class GameManifestTest {
  private static final String VALID = "{\"api\": 1, \"entry\": \"plugin/main.lua\"}";

  @Test
  void itIsWrittenTheSameOnEverySystemAndReadBack() {
    GameManifest manifest = new GameManifest("plugin/main.lua", List.of("input", "menu"));
    String text =
        """
        {
          "api": 1,
          "entry": "plugin/main.lua",
          "side": "client",
          "permissions": [
            "input",
            "menu"
          ]
        }
        """;

    assertThat(manifest.write()).isEqualTo(utf8(text));
    assertThat(read(text)).isEqualTo(manifest);
  }

  @Test
  void unknownKeysAndTheEntrysLetterCaseDoNotMatter() {
    assertThat(read("{\"api\": 1, \"entry\": \"Plugin/MAIN.lua\", \"later\": {}}"))
        .isEqualTo(new GameManifest("plugin/main.lua", List.of()));
  }

  @Test
  void theFileMayHave64KibButNoMore() {
    String full = VALID + " ".repeat(65536 - VALID.length());

    assertThat(read(full).entry()).isEqualTo("plugin/main.lua");
    assertThatThrownBy(() -> read(full + " ")).hasMessageContaining("over 64 KiB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          \uFEFF{"api": 1}                 | byte-order mark
          ''                               | must be a JSON object
          [1]                              | must be a JSON object
          {"api": 1,}                      | reskate-plugin.json:1: not valid JSON
          {"api": 1} {}                    | not valid JSON
          {"api": 2}                       | "api" must be the number 1, but is 2
          {"api": "1"}                     | "api" must be the number 1, but is "1"
          {"api": 1}                       | "entry" must be a path like "plugin/main.lua", but is missing
          {"entry": "../main.lua"}         | has a part that is empty, "." or ".."
          {"entry": "plugin/mian.lua"}     | is not in the plugin. Did you mean "plugin/main.lua"?
          {"permissions": "input"}         | "permissions" must be a list
          {"permissions": [7]}             | an item of "permissions" must be text, but is 7
          {"permissions": ["skater.raed"]} | asks for it. Did you mean "skater.read"?
          """)
  void whatTheGameRefusesIsNamed(String text, String fault) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("reskate-plugin.json")
        .hasMessageContaining(fault);
  }

  @Test
  void everyReaderOfTheManifestGetsTheGamesLimits() {
    Map<String, byte[]> files = new HashMap<>();
    files.put("reskate-plugin.json", utf8(VALID));
    files.put("plugin/main.lua", new byte[1024 * 1024 + 1]);
    IntStream.range(0, 19_999).forEach(index -> files.put("data/" + index, new byte[0]));

    assertThatThrownBy(() -> GameManifest.read(PluginFiles.of("mod", files, path -> path)))
        .hasMessageContainingAll("main.lua: the game does not load", "it has 20001 files");
  }

  private static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }

  private static GameManifest read(String text) {
    Map<String, byte[]> files =
        Map.of("reskate-plugin.json", utf8(text), "plugin/main.lua", new byte[0]);
    return GameManifest.read(PluginFiles.of("mod", files, path -> path));
  }
}
