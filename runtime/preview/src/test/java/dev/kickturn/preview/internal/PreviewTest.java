package dev.kickturn.preview.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.host.internal.report.Happenings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreviewTest {
  @TempDir Path folder;
  private Fixtures files;

  @BeforeEach
  void create() {
    files = new Fixtures(folder);
  }

  @Test
  void aClipHasItsMarksAndSaysWhoseLimbsItShows() throws IOException {
    JsonNode take =
        Fixtures.dataOf(files.write("p", Fixtures.previewOf(Fixtures.turn()))).at("/takes/0");

    assertThat(rows(take.get("notes")))
        .containsExactly("0.25|takeoff|skater|takes off", "0.75|landing|skater|lands");
    assertThat(take.get("frames").intValue()).isEqualTo(121);
    assertThat(take.at("/remarks/0").textValue()).contains("only the hips");
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "10, 601", "1e38, 20001"})
  void aClipOfAnyLengthGetsABoundedNumberOfPoses(double seconds, int frames) throws IOException {
    Motion motion = Motion.builder().add(seconds, new Pose(1)).build();
    byte[] clip = FasWriter.write(FasContent.of(motion));

    JsonNode take = Fixtures.dataOf(files.write("p", Fixtures.previewOf(clip))).at("/takes/0");
    assertThat(take.get("frames").intValue()).isEqualTo(frames);
    assertThat(take.at("/remarks/0").textValue()).contains("no body joint");
  }

  @Test
  void aRunHasItsTricksClipsAndRefusalsWhereTheyHappened() throws IOException {
    JsonNode take = Fixtures.dataOf(files.report("line", Fixtures.LINE)).at("/takes/0");

    assertThat(rows(take.get("spans")))
        .contains("skater|air|0.5|1.05|kickflip · mid", "game|throwdown|4.0|5.0|throwdown")
        .anyMatch(span -> span.startsWith("clip|replacement|0.55|"))
        .anyMatch(span -> span.startsWith("clip|played|2.016667|"))
        .hasSize(4);
    assertThat(rows(take.get("notes")))
        .contains(
            "0.5|takeoff|skater|takes off",
            "1.05|landing|skater|lands from kickflip",
            "4.5|refusal|T-turns|is refused animation.play(\"clips/turn.fas\"): not while a throwdown runs")
        .endsWith("6.0|other|T-turns|unloads");
  }

  @Test
  void tricksWithNoUpdateOnTheGroundBetweenThemGetABarEach() throws IOException {
    String scenario =
        "seconds: 2\nevents: [{at: 0, trick: ollie, air: 0.25}, {at: 0.25, trick: nollie, air: 0.5}]";

    assertThat(rows(Fixtures.dataOf(files.report("two", scenario)).at("/takes/0/spans")))
        .containsExactly("skater|air|0.0|0.25|ollie · low", "skater|air|0.25|0.75|nollie");
  }

  @Test
  void grindsBailsAndTheMenuAreEventsAndABailIsNoLanding() throws IOException {
    String scenario =
        "seconds: 4\nevents: [{at: 0, trick: ollie, air: 0.5, bail: true}, {at: 2.5, grind: 0.5}, {at: 3.5, menu: open}]";

    assertThat(rows(Fixtures.dataOf(files.report("fall", scenario)).at("/takes/0/notes")))
        .containsSubsequence(
            "0.5|wipeout|skater|bails from ollie",
            "2.0|wipeout|skater|gets up",
            "2.5|grinding|skater|grinds",
            "3.5|input|player|opens the menu")
        .noneMatch(note -> note.contains("lands"));
  }

  @Test
  void aClipsOwnFramesAreAmongItsPosesHoweverTheyAreSpaced() throws IOException {
    Motion uneven =
        Motion.builder()
            .add(0, new Pose(1))
            .add(0.001, new Pose(1))
            .add(0.101, new Pose(1))
            .build();
    JsonNode take =
        Fixtures.dataOf(
                files.write("p", Fixtures.previewOf(FasWriter.write(FasContent.of(uneven)))))
            .at("/takes/0");

    assertThat(take.get("stops")).map(JsonNode::intValue).containsExactly(0, 1, 13);
  }

  @Test
  void aRunAddsTheTricksAndBudgetsThatOnlyTheCodeKnows() throws IOException {
    JsonNode still =
        Fixtures.dataOf(files.write("p", Preview.ofPlugins(List.of(files.jar()), List.of())));
    JsonNode played = Fixtures.dataOf(files.report("line", Fixtures.LINE));

    assertThat(rows(still.at("/plugins/0/tricks")))
        .containsExactly("kickflip|any|clips/turn.fas|1.0||");
    assertThat(rows(still.at("/plugins/0/budgets")))
        .contains("Replaced tricks|0.03125|1 of 32")
        .noneMatch(row -> row.startsWith("Plays"));
    assertThat(rows(played.at("/plugins/0/tricks")))
        .containsExactly("kickflip|any|clips/turn.fas|1.0||", "heelflip|high|clips/turn.fas|2.0||");
    assertThat(rows(played.at("/plugins/0/budgets")))
        .contains("Replaced tricks|0.0625|2 of 32", "Plays in a second|0.25|1 of 4");
    assertThat(played.at("/plugins/0/budgets/0/share").doubleValue() * 48 * 1024 * 1024)
        .isCloseTo(40 * 3 * (8 + 1), within(1e-6));
  }

  @Test
  void aHandWrittenModShowsItsPermissionsAndWhyAClipIsRefused() throws IOException {
    JsonNode data = Fixtures.dataOf(files.write("p", Preview.ofPlugins(List.of(mod()), List.of())));

    assertThat(data.at("/plugins/0/id").textValue()).isEqualTo("My mod");
    assertThat(data.at("/plugins/0/permissions/0/name").textValue()).isEqualTo("camera");
    assertThat(data.at("/plugins/0/clips/0/path").textValue()).isEqualTo("bad.fas");
    assertThat(data.at("/plugins/0/clips/0/fault").textValue()).contains("FAS");
    assertThat(data.get("takes").findValuesAsText("name")).containsExactly("good.FAS");
    assertThat(rows(data.at("/plugins/0/budgets")))
        .anyMatch(row -> row.endsWith("|8 bytes of 1 MiB"));
  }

  @Test
  void clipsPastTheRoomOfAPageAreListedButNotPlayed() throws IOException {
    Path mod = mod();
    Motion.Builder frames = Motion.builder();
    while (frames.frames() < 20_000) {
      frames.add(0, new Pose(1));
    }
    byte[] clip = FasWriter.write(FasContent.of(frames.build()));
    for (int index = 0; index < 10; index++) {
      Files.write(mod.resolve(index + ".fas"), clip);
    }

    JsonNode data = Fixtures.dataOf(files.write("p", Preview.ofPlugins(List.of(mod), List.of())));

    assertThat(data.get("takes")).hasSize(10);
    assertThat(data.at("/plugins/0/clips/11/path").textValue()).isEqualTo("good.FAS");
    assertThat(data.at("/plugins/0/clips/11/fault").textValue()).contains("the page is full");
  }

  @Test
  void usersTextSurvivesWholeAndCannotEndTheScript() throws IOException {
    Path page = files.report("line", Fixtures.LINE);

    assertThat(rows(Fixtures.dataOf(page).at("/takes/0/notes")))
        .contains("0.0|log|T-turns|logs: " + Fixtures.MARKUP);
    assertThat(Files.readString(page)).doesNotContain("<img", "<!--", "<b>", "http:", "https:");
  }

  @Test
  void thePageIsTheSameWhereverItIsWritten() throws IOException {
    Fixtures elsewhere = new Fixtures(Files.createDirectory(folder.resolve("elsewhere")));

    assertThat(elsewhere.report("line", Fixtures.LINE))
        .hasSameBinaryContentAs(files.report("line", Fixtures.LINE));
  }

  @Test
  void aSourceThatTheGameWouldRefuseForItsSizeIsRefused() throws IOException {
    Path mod = mod();
    Files.write(mod.resolve("main.lua"), new byte[1024 * 1024 + 1]);

    assertThatThrownBy(() -> Preview.ofPlugins(List.of(mod), List.of()))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("main.lua", "1 MiB");
  }

  @Test
  void aBusyTenMinuteRunKeepsEveryPoseInUnderFortyBytesEach() throws IOException {
    Path page = files.tenMinutes();

    assertThat(Fixtures.dataOf(page).at("/takes/0/frames").intValue()).isEqualTo(36_000);
    assertThat(Files.size(page)).isLessThan(40 * 36_000);
  }

  @Test
  void aLongerRunThinsItsPosesAndSaysSo() throws IOException {
    JsonNode take = Fixtures.dataOf(files.report("fast", "seconds: 73\nrate: 1000")).at("/takes/0");

    assertThat(take.get("frames").intValue()).isEqualTo(36_500);
    assertThat(take.get("step").doubleValue()).isEqualTo(0.002);
    assertThat(take.at("/remarks/0").textValue()).contains("one update in 2");
  }

  @Test
  void aFloodOfLogLinesIsCutButHidesNoRefusal() {
    Notes notes = new Notes();
    for (int line = 0; line < 2000; line++) {
      notes.add(line, new Happenings.Logged("a", "info", "x".repeat(2000)));
    }
    notes.add(2000, new Happenings.Refused("a", "animation.play", List.of(), "no"));

    assertThat(notes.kept())
        .hasSizeBetween(1000, 1999)
        .last()
        .extracting(Take.Note::kind)
        .isEqualTo("refusal");
    assertThat(notes.leftOut().orElseThrow()).contains((2001 - notes.kept().size()) + " events");
  }

  private Path mod() throws IOException {
    Path mod = Files.createDirectory(folder.resolve("My mod"));
    Files.write(
        mod.resolve(GameManifest.FILE_NAME),
        new GameManifest("main.lua", List.of("camera")).write());
    Files.writeString(mod.resolve("main.lua"), "print(1)");
    Files.writeString(mod.resolve("bad.fas"), "this is no clip at all, whatever its name");
    Files.write(mod.resolve("good.FAS"), Fixtures.turn());
    return mod;
  }

  /** Each item's values, with a bar between. */
  private static List<String> rows(JsonNode list) {
    List<String> rows = new ArrayList<>();
    for (JsonNode item : list) {
      List<String> cells = new ArrayList<>();
      item.forEach(cell -> cells.add(cell.asText()));
      rows.add(String.join("|", cells));
    }
    return rows;
  }
}
