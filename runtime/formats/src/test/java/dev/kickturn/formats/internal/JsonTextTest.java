package dev.kickturn.formats.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"a": 1,}     | Unexpected character ('}'): was expecting double-quote to start field name
          {/* spots */} | Unexpected character ('/'): maybe a comment?
          [1,]          | Unexpected character (']'): expected a valid value
          [NaN]         | Non-standard token 'NaN'
          [yes]         | Unrecognized token 'yes'
          {"a": 1       | expected close marker for Object
          [1}           | expected ']'
          """)
  void aFaultEndsWithItsCauseAndSaysNothingOfTheParsersSettings(String json, String cause) {
    assertThatThrownBy(() -> JsonText.read("spots.json", json.getBytes(UTF_8)))
        .hasMessageEndingWith(cause);
  }
}
