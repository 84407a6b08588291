package dev.kickturn.formats.internal.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class TrickNamesTest {
  private static final String STUDIO_NAMES =
      """
      ollie kickflip heelflip popshuvit fspopshuvit 360popshuvit fs360popshuvit varialkickflip
      varialheelflip 360flip hardflip inwardheelflip 360inwardheelflip 360hardflip laserflip
      bsimpossible fsimpossible nollie n_kickflip n_heelflip n_popshuvit n_fspopshuvit
      n_360popshuvit n_fs360popshuvit n_varialkickflip n_varialheelflip n_360flip n_hardflip
      n_inwardheelflip n_360inwardheelflip n_360hardflip n_laserflip n_fsimpossible n_bsimpossible
      """;

  @Test
  void theKnownNamesAreAnimationStudios34() {
    assertThat(TrickNames.known()).hasSize(34).containsOnly(STUDIO_NAMES.strip().split("\\s+"));
  }

  @Test
  void everyKnownNameIsLegalAndLeadsToItself() {
    assertThat(TrickNames.known())
        .allSatisfy(
            name -> {
              assertThat(TrickNames.fault(name)).isEmpty();
              assertThat(TrickNames.advice(name)).contains("Did you mean \"" + name + "\"?");
            });
  }

  @ParameterizedTest
  @CsvSource({
    "kikflip, kickflip",
    "Kick Flip, kickflip",
    "tre flip, 360flip",
    "3 flip, 360flip",
    "nollie kickflip, n_kickflip",
    "nolliekickflip, n_kickflip",
    "nkickflip, n_kickflip",
    "nollie tre, n_360flip",
    "nolie, nollie",
    "bspopshuvit, popshuvit",
    "pop shove-it, popshuvit",
    "frontside 360 shuv, fs360popshuvit",
    "backside impossible, bsimpossible",
    "varial, varialkickflip",
    "inward heel, inwardheelflip"
  })
  void whatSkatersSayLeadsToTheGamesName(String typed, String name) {
    assertThat(TrickNames.isKnown(typed)).isFalse();
    assertThat(TrickNames.advice(typed)).contains("Did you mean \"" + name + "\"?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"switch kickflip", "fakie_kickflip"})
  void aStanceIsExplainedAndDropped(String typed) {
    assertThat(TrickNames.advice(typed).orElseThrow())
        .contains("no names of their own", "\"kickflip\"");
  }

  @Test
  void anImpossibleGetsBothNamesAndWhatTheGameWasSeenToReport() {
    assertThat(TrickNames.advice("impossible").orElseThrow())
        .contains("\"bsimpossible\"", "\"fsimpossible\"", "\"popshuvit\"");
    assertThat(TrickNames.advice("nollie impossible").orElseThrow()).contains("\"n_bsimpossible\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"boneless", "noseslide", "n", "-"})
  void aNameFarFromAllGetsNoGuess(String typed) {
    assertThat(TrickNames.advice(typed)).isEmpty();
  }

  @Test
  void caseDoesNotMatter() {
    assertThat(TrickNames.isKnown("KICKFLIP")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "kick.flip", "kickflip\n", "flíp"})
  void otherCharactersAreAFault(String name) {
    assertThat(TrickNames.fault(name).orElseThrow()).contains("letters, digits").hasLineCount(1);
  }

  @Test
  void aNameMayHave48Bytes() {
    assertThat(TrickNames.fault("A1 _-z".repeat(8))).isEmpty();
    assertThat(TrickNames.fault("a".repeat(49)).orElseThrow()).contains("48 bytes");
  }
}
