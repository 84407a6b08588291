package dev.kickturn.luau.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ExportOptionsTest {
  /** The first whole number of bytes above 90% of 1 MiB. */
  private static final int NEAR = 943_719;

  @Test
  void minifyingIsSuggestedWithinATenthOfTheLimit() {
    assertThat(ExportOptions.DEFAULT.sizeWarning(ofSize(NEAR - 1))).isEmpty();
    assertThat(ExportOptions.DEFAULT.sizeWarning(ofSize(NEAR)))
        .hasValueSatisfying(it -> assertThat(it).contains("1 MiB", "-Dkickturn.minify"));
  }

  @Test
  void minifyingIsNotSuggestedOnceItIsOn() {
    assertThat(new ExportOptions(true).sizeWarning(ofSize(NEAR))).isEmpty();
  }

  private static Exported ofSize(int bytes) {
    return new Exported(" ".repeat(bytes), List.of(), false, List.of());
  }
}
