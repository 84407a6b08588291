package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code @AnimationSequence}, {@code @SequenceHook} and {@code @AnimationStates}. */
class SequencesAndStatesTest extends ProjectTest {
  private static final String ENTRY = "com.example.KickturnEntry";

  @BeforeEach
  void addClip() {
    project.clip("sway.fas");
  }

  private static String sequence(String name, String more) {
    return "@AnimationSequence(name = \"" + name + "\", clip = \"clips/sway.fas\"" + more + ")\n";
  }

  @Test
  void sequencesAreDefinedAndBringTheirPermissions() {
    Result result =
        compile(
            sequence("stand", "")
                + sequence("bail", ", loop = false, speed = 2")
                + "class Main {}");

    assertThat(result.clean().source(ENTRY))
        .contains("gameSequences.define(\"stand\", Reel.looping(Clip.named(\"clips/sway.fas\")));")
        .contains("define(\"bail\", Reel.once(Clip.named(\"clips/sway.fas\")).atSpeed(2.0));")
        .doesNotContain("States");
    assertThat(result.manifest().permissions())
        .extracting(Manifest.PermissionUse::name)
        .containsExactly("events.skater", "skater.animation", "skater.read");
    assertThat(result.manifest().handlers())
        .extracting(Manifest.Handler::type)
        .containsExactly("com.example.Main", "com.example.Main");
  }

  @Test
  void aSequencesClipMustExist() {
    compile("@AnimationSequence(name = \"stand\", clip = \"clips/swey.fas\") class Main {}")
        .onlyError("UnknownClip")
        .says("Did you mean \"clips/sway.fas\"?")
        .pointsAt(1, "\"clips/swey");
  }

  @Test
  void aSequenceIsDeclaredOnce() {
    compile(sequence("stand", "") + sequence("stand", "") + "class Main {}")
        .onlyError("DuplicateSequence")
        .pointsAt(2, "\"stand\"");
  }

  @Test
  void aSequenceHasANameAndALegalSpeed() {
    assertThat(compile(sequence("", ", speed = 9") + "class Main {}").tags())
        .containsExactlyInAnyOrder("BadSpeed", "BadSequenceName");
  }

  @Test
  void aNameThatNothingCanChooseIsAWarning() {
    compile(sequence("stnad", "") + "class Main {}")
        .onlyWarning("UnusedSequence")
        .says("Did you mean \"stand\"?");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@SequenceHook String pick(Cue cue, Log log) { return null; }",
        "@SequenceHook static String pick() throws Exception { return null; }",
        "Main(dev.kickturn.dsl.Sequences sequences) {}"
      })
  void anyNameMayBeChosenByAHook(String member) {
    compile(sequence("yawn", "") + "class Main { " + member + " }").clean();
  }

  @Test
  void aHookNeedReturnNothing() {
    compile("class Main { @SequenceHook void pick(Cue cue) throws Exception {} }").clean();
  }

  @Test
  void aHookThatReturnsAnythingElseIsAnError() {
    compile("class Main { @SequenceHook int pick(Cue cue) { return 0; } }")
        .onlyError("BadHook")
        .says("Main.pick(Cue) returns int");
  }

  @Test
  void onlyAHookGetsACue() {
    compile("class Main { @OnTick void tick(Cue cue) {} }")
        .onlyError("BadParameter")
        .says("only an @SequenceHook handler");
  }

  @Test
  void statesFindTheirClipsAndLettersBeforeAnyConstructorRuns() {
    project.clip("moods/Happy.fas").clip("moods/happy-rs.fas").clip("moods/more/happy-x.fas");
    Result result =
        compile(
            """
            class Main {
              @AnimationStates(folder = "clips/moods", loop = false) private enum Mood { HAPPY }
              Main(dev.kickturn.dsl.States states) { states.request(Mood.HAPPY); }
              @OnLoad void load() {}
            }
            """);

    assertThat(result.clean().source(ENTRY))
        .containsSubsequence(
            "define(\"HAPPY\", \"\", Reel.once(Clip.named(\"clips/moods/Happy.fas\")))",
            "define(\"HAPPY\", \"rs\", Reel.once(Clip.named(\"clips/moods/happy-rs.fas\")))",
            "KickturnBinder.createMain")
        .doesNotContain("happy-x", "Sequences");
    assertThat(result.manifest().permissions())
        .extracting(Manifest.PermissionUse::name)
        .containsExactly("skater.animation");
  }

  @Test
  void everyStateNeedsItsClipWithoutLetters() {
    project.clip("sore-r.fas").clip("soar.fas").clip("sor.fas");

    compile("@AnimationStates enum Main { SWAY,\nSORE }")
        .onlyError("MissingStateClip")
        .says("Main.SORE", "Add \"clips/sore.fas\"", "The nearest is \"clips/sor.fas\"")
        .pointsAt(2, "SORE");
  }

  @Test
  void twoEnumsCannotShareAState() {
    compile("class Main { @AnimationStates enum A { SWAY } @AnimationStates enum B { SWAY } }")
        .onlyError("DuplicateState")
        .says("SWAY", "by A");
  }

  @ParameterizedTest
  @ValueSource(strings = {"class", "enum"})
  void statesAreTheConstantsOfAnEnum(String kind) {
    compile("@AnimationStates " + kind + " Main {}").onlyError("NoStates");
  }
}
