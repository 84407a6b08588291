package dev.kickturn.formats.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ComboTest {
  @ParameterizedTest
  @CsvSource({
    "f12, F12",
    "r+SHIFT+ctrl, Ctrl+Shift+R",
    "0+z+space+alt+ctrl, Ctrl+Alt+Space+Z+0",
    "pad.up+PAD.lb, Pad.LB+Pad.Up"
  })
  void anyCaseAndOrderIsTheSameCombo(String typed, String tidy) {
    assertThat(Combo.parse(typed)).hasToString(tidy).isEqualTo(Combo.parse(tidy));
  }

  @Test
  void aPadComboMayHaveEveryButton() {
    String all = "Up Down Left Right Start Back L3 R3 LB RB A B X Y LT RT";
    assertThat(Combo.parse("Pad." + all.replace(" ", "+Pad.")).keys()).hasSize(16);
  }

  @ParameterizedTest
  @CsvSource({
    "'', lacks a key",
    "Ctrl+, lacks a key",
    "Ctrl + R, has a space",
    "A+a, has A twice",
    "Ctrl+Pad.A, mixes keyboard and pad",
    "A+B+C+D+E+F, the most is 5",
    "F13, unknown key \"F13\"",
    "Enter, unknown key \"Enter\"",
    "\u212A, unknown key",
    "Control+R, Did you mean \"Ctrl\"?",
    "Shfit+R, Did you mean \"Shift\"?",
    "LB, Did you mean \"Pad.LB\"?"
  })
  void aBadComboIsQuotedWithItsRule(String typed, String rule) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Combo.parse(typed))
        .withMessageContainingAll("\"" + typed + "\"", rule);
  }

  @Test
  void anActionsNameHas1To48Bytes() {
    assertThat(ActionNames.fault("é".repeat(24))).isEmpty();
    assertThat(ActionNames.fault("é".repeat(25)).orElseThrow()).contains("50 bytes", "1 to 48");
    assertThat(ActionNames.fault("")).isPresent();
  }
}
