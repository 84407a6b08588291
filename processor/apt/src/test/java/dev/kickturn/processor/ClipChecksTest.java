package dev.kickturn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.engine.JointSet;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.fas.FasWriter;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipChecksTest extends ProjectTest {
  private static final String TWO_TRICKS =
      """
      @ReplacesTrick(trick = "ollie", clip = "clips/a.fas")
      @ReplacesTrick(trick = "nollie", clip = "clips/b.fas")
      class Main {}
      """;

  private Result replaceWith(String path) {
    return compile("@ReplacesTrick(trick = \"ollie\",\nclip = \"" + path + "\") class Main {}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          clips/kikflip.fas  | in src/main/clips. Did you mean "clips/kickflip.fas"?
          kickflip           | Did you mean "clips/kickflip.fas"?
          clips/bow.fas      | Did you mean "clips/emotes/bow.fas"?
          clips/KickFlip.fas | there is "clips/kickflip.fas". The letter case must match.
          """)
  void aMissingClipIsAnErrorThatNamesTheLikelyOne(String path, String advice) {
    project.clip("kickflip.fas").clip("emotes/bow.fas");

    replaceWith(path).onlyError("UnknownClip").says(advice).pointsAt(2, '"' + path);
  }

  @Test
  void aNameUnlikeAnyClipGetsNoGuess() {
    project.clip("bow.fas");

    assertThat(replaceWith("clips/hop.fas").onlyError("UnknownClip").text())
        .endsWith("in src/main/clips.");
  }

  @Test
  void aRecipeThatNobodyBakedIsNamedAsTheCause() {
    project.clip("spin.clip.yaml");

    replaceWith("clips/spin.fas").onlyError("UnknownClip").says("kickturn bake");
  }

  @Test
  void aClipWithoutAFolderNamesTheOption() {
    project.withoutOptions().option("package", "com.example");

    replaceWith("clips/a.fas").onlyError("UnknownClip").says("kickturn.clips");
  }

  @Test
  void aBackslashIsNamedAsTheCause() {
    project.clip("kick.fas");

    replaceWith("clips\\\\kick.fas").onlyError("BadClipPath").says("backslash");
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void aBadClipThatCodeUsesIsOneErrorWithNoFollowOn(boolean staged) {
    project.clip("wave.fas", Arrays.copyOf(TestClips.trick(), 30));
    if (staged) {
      project.staged();
    }

    compile(
            """
            @ReplacesTrick(trick = "ollie", clip = Clips.Path.WAVE)
            class Main { @OnLoad void wave(Animation animation) { animation.play(Clips.WAVE); } }
            """)
        .onlyError("InvalidClip")
        .says("src/main/clips/wave.fas: ")
        .pointsAt(1, ".WAVE");
  }

  @Test
  void aBadClipThatNothingUsesIsAnErrorToo() {
    project.clip("spare.fas", new byte[0]).withHandler();

    project.compile().onlyError("InvalidClip").says("spare.fas: the file is empty.");
  }

  @Test
  void aReplacementWithNoTakeoffIsAnError() {
    project.clip("a.fas", FasWriter.write(TestClips.still(8, 5).withMarks(-1, 0.1)));

    replaceWith("clips/a.fas").onlyError("NoTakeoff").says("never play in the air");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs file names that differ only in case")
  void namesThatDifferOnlyInCaseAreOneError() {
    project.clip("Wave.fas").clip("wave.fas").withHandler();

    project.compile().onlyError("ClipNameClash").says("\"clips/Wave.fas\"", "letter case");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Needs a file name that Windows forbids")
  void aFileThatTheGameCannotNameIsOneErrorAndKeepsItsConstant() {
    project.clip("x*/a\\u0041.fas");

    compile("class Main { @OnLoad void a(Animation a) { a.play(Clips.XFolder.A_U0041); } }")
        .onlyError("BadClipPath")
        .says("Rename the file.");
  }

  @Test
  void twoFilesForOneConstantAreOneError() {
    project.clip("my set/big flip.fas").clip("my-set/bigFlip.clip").withHandler();

    project.compile().onlyError("ClipNameClash").says("would both be Clips.MySet.BIG_FLIP");
  }

  @Test
  void aClipThatEndsBeforeTheHipsIsAWarning() {
    project.clip("a.fas", FasWriter.write(TestClips.still(7, 2))).withHandler();

    project.compile().onlyWarning("NoBodyJoint").says("has 7 joints");
  }

  @Test
  void bonesOfZeroLengthAreAWarning() {
    project.clip("a.fas", FasWriter.write(TestClips.holding(new Pose(395), 2))).withHandler();

    project.compile().onlyWarning("ZeroLengthBones").says("Right", " more.");
  }

  @Test
  void aWholeSkeletonThatWasNotRecordedIsAWarning() {
    project.clip("a.fas", FasWriter.write(TestClips.still(395, 2))).withHandler();

    project.compile().onlyWarning("SimulatorOnly").says("\"clips/a.fas\"", "deform", "rig");
  }

  @Test
  void manyClipsWithoutARigShareOneWarning() {
    for (char name = 'a'; name < 'a' + 24; name++) {
      project.clip(name + ".fas", FasWriter.write(TestClips.still(395, 2)));
    }

    project
        .withHandler()
        .compile()
        .onlyWarning("SimulatorOnly")
        .says("\"clips/c.fas\" and 21 more", "kickturn:deploy-check");
  }

  @Test
  void editsBesideAStudioClipAreAWarning() {
    String json = "{\"format\": \"fourth-animation-studio\", \"tracks\": [{\"keys\": [{}]}]}";
    project.clip("a.clip").clip("a.json", json.getBytes(UTF_8)).withHandler();

    project.compile().onlyWarning("StudioEdits").says("\"a.json\" are not in the clip");
  }

  @Test
  void aRotationOnlyMaskIsAWarningAtTheAnnotationThatUsesIt() {
    project.clip(
        "a.fas",
        FasWriter.write(TestClips.still(8, 2).withMarks(0, 0).withRotationOnly(JointSet.of(7))));

    replaceWith("clips/a.fas").onlyWarning("NewerFormat").pointsAt(2, "\"clips/a.fas\"");
  }

  // 1,600 frames hold 25,280,000 bytes, which leaves 25,051,648. With a board, 1,581 frames want
  // 25,043,040 and 1,582 want 25,058,880, though without one both would fit.
  @Test
  void replacementsThatPassTheBudgetOnlyByTheBoardAreAnError() {
    project.clip("a.fas", TestClips.long395(1600)).clip("b.fas", TestClips.long395(1582));

    compile(TWO_TRICKS).onlyError("MemoryBudget").says("48 MiB").pointsAt(2, "\"clips/b.fas\"");
  }

  @Test
  void replacementsThatJustFitOnlyLeaveNoRoomToRecord() {
    project.clip("a.fas", TestClips.long395(1600)).clip("b.fas", TestClips.long395(1581));

    compile(TWO_TRICKS).onlyWarning("RecordingRoom");
  }

  @Test
  void aClipThatReplacesTwoTricksCountsOnce() {
    project.clip("a.fas", TestClips.long395(2000));

    compile(TWO_TRICKS.replace("b.fas", "a.fas")).clean();
  }

  @Test
  void clipsThatPassTheBudgetTogetherAreAWarning() {
    project.clip("a.fas", TestClips.long395(2000)).clip("b.fas", TestClips.long395(2000));

    replaceWith("clips/a.fas").onlyWarning("ClipMemory").says("48 MiB");
  }

  // 50,331,648 - 9,504,000 is 40,827,648 bytes, or 2,584.03 frames.
  @ParameterizedTest
  @CsvSource({"2584, 0", "2585, 1"})
  void theWarningAboutRecordingStartsWhereTheGameRefuses(int frames, int warnings) {
    project.clip("a.fas", TestClips.long395(frames)).withHandler();

    assertThat(project.compile().tags()).hasSize(warnings).allMatch("RecordingRoom"::equals);
  }
}
