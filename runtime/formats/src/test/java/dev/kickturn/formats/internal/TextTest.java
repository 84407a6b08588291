package dev.kickturn.formats.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TextTest {
  @ParameterizedTest
  @CsvSource({"100, 100", "0.1234567, 0.123457", "-1e-9, 0", "1e7, 10000000", "NaN, NaN"})
  void numbersArePlainAndShort(double value, String text) {
    assertThat(Text.number(value)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({"1, 1 byte", "1023, 1023 bytes", "3584, 3.5 KiB", "50331648, 48 MiB"})
  void sizesTakeTheFittingUnit(long bytes, String text) {
    assertThat(Text.size(bytes)).isEqualTo(text);
  }

  @Test
  void aQuoteShowsInvisibleCharactersAndStaysOnOneLine() {
    assertThat(Text.quote("a\nb\u2028c\u200bé🛹")).isEqualTo("\"a\\u000ab\\u2028c\\u200bé🛹\"");
  }

  @Test
  void aLongQuoteIsCut() {
    assertThat(Text.quote("🛹".repeat(301))).isEqualTo("\"" + "🛹".repeat(300) + "...\"");
  }

  @ParameterizedTest
  @CsvSource({"0, ''", "2, a", "3, aé", "6, aé", "7, aé🛹"})
  void cuttingNeverSplitsACharacter(int bytes, String text) {
    assertThat(Text.cut("aé🛹", bytes)).isEqualTo(text);
  }

  @Test
  void theNearestSpellingIsSuggestedOnlyIfItIsNear() {
    List<String> names = List.of("waves", "wave", "bow");
    assertThat(Spelling.closest("WAEV", names)).contains("wave");
    assertThat(Spelling.closest("dab", names)).isEmpty();
  }
}
