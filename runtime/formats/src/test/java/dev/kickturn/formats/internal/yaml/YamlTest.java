package dev.kickturn.formats.internal.yaml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.Pop;
import dev.kickturn.formats.InvalidInputException;
import java.nio.charset.Charset;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class YamlTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsWhatWindowsEditorsSave(String charset) {
    byte[] file = "\uFEFFa: é🛹\r\n\r\nb: 2\r\n".getBytes(Charset.forName(charset));
    YamlMap map = YamlValue.parse("s.yaml", file).asMap();
    assertThat(map.required("a").asText()).isEqualTo("é🛹");
    assertThat(map.required("b").line()).isEqualTo(3);
  }

  @Test
  void tooManyValuesAndTooLongALineAreRefused() {
    assertThatThrownBy(() -> YamlValue.parse("f", "- a\n".repeat(500_000).getBytes(UTF_8)))
        .hasMessage("f: it has more than 500000 keys and values, the limit");
    assertThatThrownBy(() -> YamlValue.parse("f", "a".repeat(1024 * 1024 + 1).getBytes(UTF_8)))
        .hasMessage("f: a line has over 1048576 characters, the limit");
  }

  @Test
  void anotherEncodingIsRefusedAtItsLine() {
    byte[] file = "a: 1\nb: café\n".getBytes(ISO_8859_1);
    assertFault(() -> YamlValue.parse("s.yaml", file), "s.yaml:2: ", "save the file as UTF-8");
  }

  @Test
  void anotherEncodingInACommentDoesNoHarm() {
    byte[] file = "# café\na: 1\n".getBytes(ISO_8859_1);
    assertThat(YamlValue.parse("s.yaml", file).asMap().required("a").asNumber()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "x"})
  void anEmojiMayStandAtAnyOffset(String shift) {
    String text = shift + "🛹".repeat(3000);
    assertThat(value(text).asText()).isEqualTo(text);
  }

  @Test
  void keysAndChoicesMatchInAnyCase() {
    YamlMap map = map("POP: High\nLoop: YES").allowOnly(List.of("pop", "loop"));
    assertThat(map.required("pop").asChoice(Pop.class)).isEqualTo(Pop.HIGH);
    assertThat(map.required("loop").asBoolean()).isTrue();
    assertThat(map.keys()).containsExactly("POP", "Loop");
  }

  @ParameterizedTest
  @ValueSource(strings = {"no", "1.10", "010", "12:30", "2024-01-05"})
  void textIsWhatWasWritten(String text) {
    assertThat(value(text).asText()).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"\"0.5\", 0.5", ".5, 0.5", "010, 10", "+2., 2", "-1e-3, -0.001"})
  void numbersAreDecimalQuotedOrNot(String text, double number) {
    assertThat(value(text).asNumber()).isEqualTo(number);
  }

  @ParameterizedTest
  @ValueSource(strings = {".nan", "Infinity", "1e999", "0x10", "2f", "0.5s", "[1]", ""})
  void anythingElseIsNotANumber(String text) {
    assertFault(() -> value(text).asNumber(), "s.yaml:1: \"a\" must be a number, but is ");
  }

  @Test
  void aValueOfTheWrongKindSaysWhatIsWanted() {
    assertFault(() -> value("5").asNumber(0.1, 4), "from 0.1 to 4, but is \"5\"");
    assertFault(() -> value("1.5").asInteger(0, 9), "a whole number");
    assertFault(() -> value("maybe").asBoolean(), "true or false");
    assertFault(() -> value("hihg").asChoice(Pop.class), "Did you mean \"high\"?");
    assertFault(() -> value("{b: 1}").asList(), "must be a list");
    assertFault(() -> value("[1]").asMap(), "must be keys with values");
    assertFault(() -> value("0,5").asNumber(), "with a point");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{secnods: 1} | Did you mean \"seconds\"?",
        "{at: 0,5} | write decimals with a point",
        "{at:5} | space after the colon",
        "{other: 1} | The keys here are at, seconds."
      })
  void anUnknownKeyGetsAdvice(String text, String advice) {
    assertFault(() -> map(text).allowOnly(List.of("at", "seconds")), "s.yaml:1: ", advice);
  }

  @Test
  void aKeyWithNothingAfterItIsAbsent() {
    YamlMap map = map("a:\nb: ''");
    assertThat(map.optional("a")).isEmpty();
    assertThat(map.list("a")).isEmpty();
    assertThat(map.optional("b")).isPresent();
  }

  @Test
  void aKeyGivenTwiceNamesBothLines() {
    assertFault(() -> map("a: 1\nb: 2\nA: 3"), "s.yaml:3: \"A\" is given twice, first on line 1");
  }

  @Test
  void brokenSyntaxNamesItsLine() {
    assertFault(() -> map("a:\n\t- 1"), "s.yaml:2: ", "tab");
    assertFault(() -> map("```yaml\na: 1\n```"), "s.yaml:1: ", "remove a pasted ``` line");
    assertFault(() -> map("a: 1\nb: [1,\nc: 2"), "s.yaml:3: ", "from line 2");
    assertFault(() -> map("a: 1\nb: \0"), "s.yaml:2: ", "U+0000");
    assertFault(() -> map("a: 1\nb: *none"), "s.yaml:2: ", "none");
    assertFault(() -> map("a: 1\n---\na: 2"), "s.yaml:2: ", "document");
    assertFault(() -> map("# nothing\n"), "s.yaml: the file is empty");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"C:\\Users\\me\"", "\"\\UFFFFFFFF\"", "\"\\U00110000\"", "\"\\x"})
  void aBadEscapeIsAFault(String text) {
    assertFault(() -> value(text), "s.yaml:1: ", "not valid YAML");
  }

  @Test
  void nestingIsReadUntilItIsAbsurd() {
    YamlValue inner = value("\n  - b:\n      - 7").asList().get(0).asMap().list("b").get(0);
    assertThat(inner.asInteger(0, 9)).isEqualTo(7);
    assertThat(inner.line()).isEqualTo(3);
    assertFault(() -> value("[".repeat(5000)), "s.yaml:1: ", "32");
  }

  @Test
  void anAliasStandsForItsAnchor() {
    List<YamlValue> events = value("[&jump {air: 0.5}" + ", *jump".repeat(50) + "]").asList();
    assertThat(events).hasSize(51);
    assertThat(events.get(50).asMap().required("air").asNumber()).isEqualTo(0.5);
  }

  @Test
  void aliasesAreLimitedSoThatASmallFileStaysSmall() {
    assertFault(() -> value("[&a [1]" + ", *a".repeat(51) + "]"), "s.yaml:1: ", "aliases", "50");
  }

  @Test
  void aListThatHoldsItselfIsAnOrdinaryMismatch() {
    assertFault(() -> value("&self [*self]").asList().get(0).asMap(), "but is a list");
  }

  @Test
  void aTagThatNamesAClassIsRefused() {
    assertFault(() -> value("!!java.lang.StringBuilder [x]"), "s.yaml:1: ", "tag");
  }

  private static YamlValue value(String text) {
    return map("a: " + text).required("a");
  }

  private static YamlMap map(String text) {
    return YamlValue.parse("s.yaml", text.getBytes(UTF_8)).asMap();
  }

  private static void assertFault(ThrowingCallable read, String... parts) {
    assertThatThrownBy(read)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll(parts);
  }

  @Test
  void aNoBreakSpaceIsNamedWhereItStandsForAPlainOne() {
    byte[] pasted = "a: 1\nb:\u00A02\nc: 3".getBytes(UTF_8);

    assertThatThrownBy(() -> YamlValue.parse("f", pasted))
        .hasMessageStartingWith("f:2: this line has a no-break space");
  }
}
