package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.rules.TrickNames;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplacementsTest extends ProjectTest {
  @BeforeEach
  void addClip() {
    project.clip("a.fas");
  }

  private static String replaces(String trick, String more) {
    return "@ReplacesTrick(trick = \"" + trick + "\", clip = \"clips/a.fas\"" + more + ")\n";
  }

  private static String atThreePops(String trick) {
    return replaces(trick, ", pop = Pop.LOW")
        + replaces(trick, ", pop = Pop.MID")
        + replaces(trick, ", pop = Pop.HIGH");
  }

  @ParameterizedTest
  @CsvSource({
    "kikflip, kickflip",
    "tre flip, 360flip",
    "nollie kickflip, n_kickflip",
    "impossible, popshuvit"
  })
  void anUnknownTrickIsAWarningWithTheGamesName(String trick, String name) {
    Result result = compile(replaces(trick, "") + "class Main {}");

    result.onlyWarning("UnknownTrick").says('"' + name + '"').pointsAt(1, '"' + trick);
    assertThat(result.manifest().replacements()).hasSize(1);
  }

  @Test
  void aWarningIsSuppressedOnItsElementOrAnEnclosingOne() {
    compile(
            "@SuppressWarnings(\"UnknownTrick\")"
                + replaces("one", "")
                + "class Main {"
                + replaces("two", "")
                + "static class Inner {} }\n@SuppressWarnings(\"NoBodyJoint\")"
                + replaces("other", "")
                + "class Other {}")
        .onlyWarning("UnknownTrick")
        .says("\"other\"");
  }

  @Test
  void aWarningIsSuppressedByTheOption() {
    project.option("suppress", "NoBodyJoint, UnknownTrick");

    compile(replaces("kikflip", "") + "class Main {}").clean();
  }

  @Test
  void anErrorCannotBeSuppressed() {
    compile("@SuppressWarnings(\"BadTrickName\")" + replaces("kick!", "") + "class Main {}")
        .onlyError("BadTrickName")
        .pointsAt(1, "\"kick!\"");
  }

  @Test
  void textThatLooksLikeTheCompilersErrorMarkIsStillChecked() {
    compile(replaces("<error>", "") + "class Main {}").onlyError("BadTrickName");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.09", "4.01", "0"})
  void aSpeedOutOfRangeIsAnError(String speed) {
    compile(replaces("ollie", ", speed = " + speed) + "class Main {}")
        .onlyError("BadSpeed")
        .says("from 0.1 to 4")
        .pointsAt(1, speed + ")");
  }

  @Test
  void aSpeedThatIsNoNumberIsAnError() {
    compile(replaces("ollie", ", speed = Double.NaN") + "class Main {}").onlyError("BadSpeed");
  }

  @Test
  void bothEndsOfTheSpeedRangeAreAllowed() {
    compile(
            replaces("ollie", ", speed = 0.1")
                + replaces("nollie", ", speed = 4")
                + "class Main {}")
        .clean();
  }

  @Test
  void theErrorPointsAtTheValueInTheRepeatedAnnotationThatIsWrong() {
    compile(
            replaces("ollie", "")
                + replaces("nollie", ", speed = 9")
                + replaces("kickflip", "")
                + "class Main {}")
        .onlyError("BadSpeed")
        .pointsAt(2, "9)");
  }

  @Test
  void theErrorPointsIntoAContainerThatIsWrittenOut() {
    compile(
            "@ReplacesTrick.List({%s, %s}) class Main {}"
                .formatted(replaces("ollie", ""), replaces("nollie", ", speed = 9")))
        .onlyError("BadSpeed")
        .pointsAt(2, "9)");
  }

  @Test
  void theSameTrickAndPopTwiceIsAnErrorInAnyCaseAndClass() {
    compile(replaces("ollie", "") + "class Main {}" + replaces("OLLIE", "") + "class Other {}")
        .onlyError("DuplicateReplacement")
        .says("\"ollie\" at Pop.ANY", "on Main")
        .pointsAt(2, "\"OLLIE\"");
  }

  @Test
  void anAnyPopClipHiddenByAllThreePopsIsAWarning() {
    compile(atThreePops("ollie") + replaces("ollie", "") + "class Main {}")
        .onlyWarning("ShadowedReplacement")
        .says("only when no pop is measured")
        .pointsAt(4, "@ReplacesTrick");
  }

  @Test
  void elevenTricksAtThreePopsAreOneTooMany() {
    List<String> tricks = TrickNames.known().subList(0, 11);

    compile(String.join("", tricks.stream().map(t -> atThreePops(t)).toList()) + "class Main {}")
        .onlyError("TooManyReplacements")
        .says("has 33 replacements; the game allows 32")
        .pointsAt(33, "@ReplacesTrick");
  }

  @Test
  void thirtyTwoReplacementsAreAllowed() {
    List<String> tricks = TrickNames.known().subList(0, 32);

    compile(String.join("", tricks.stream().map(t -> replaces(t, "")).toList()) + "class Main {}")
        .clean();
  }

  @Test
  void aMistypedConstantInARepeatedAnnotationIsLeftToTheCompiler() {
    project.staged();
    Result result =
        compile(
            """
            @ReplacesTrick(trick = "ollie", clip = Clips.Path.A)
            @ReplacesTrick(trick = "nollie", clip = Clips.Path.TYPO)
            class Main {}
            """);

    assertThat(result.said()).noneMatch(said -> said.text().startsWith("["));
    assertThat(result.said())
        .anySatisfy(said -> said.says("cannot find symbol").pointsAt(2, ".TYPO"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aMistypedConstantInASingleAnnotationIsOneError(boolean staged) {
    if (staged) {
      project.staged();
    }
    Result result =
        compile("@ReplacesTrick(trick = \"ollie\", clip = Clips.Path.TYPO) class Main {}");

    assertThat(result.said()).hasSize(1);
    result.said().get(0).says("cannot find symbol", "TYPO");
  }

  @Test
  void aMistypedPopIsLeftToTheCompiler() {
    Result result = compile(replaces("ollie", ", pop = Pop.HUGE") + "class Main {}");

    assertThat(result.said()).isNotEmpty().noneMatch(said -> said.text().startsWith("["));
  }

  @Test
  void everyKindOfFaultIsReportedInOneCompile() {
    project.clip("broken.fas", new byte[0]).option("name", "my plugin");
    Result result =
        compile(
            """
            @ReplacesTrick(trick = "?", clip = "clips/b.fas", speed = 5)
            class Main { @OnKey("F13") private void key(int times) {} }
            """);

    assertThat(result.tags())
        .containsExactlyInAnyOrder(
            "BadIdentity",
            "InvalidClip",
            "BadTrickName",
            "UnknownClip",
            "BadSpeed",
            "BadCombo",
            "BadHandler",
            "BadParameter");
  }
}
