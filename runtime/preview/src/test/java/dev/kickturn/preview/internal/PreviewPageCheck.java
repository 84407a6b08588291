package dev.kickturn.preview.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page in a real browser. It needs Chromium and its driver, and fails without them. */
class PreviewPageCheck {
  private static final String POSE = "player.take.poses.at(player.take.frameAt(player.time)).world";

  private static Browser browser;
  private static Fixtures files;
  private static Path clip;
  private static Path run;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    files = new Fixtures(folder);
    clip = files.write("clip", Fixtures.previewOf(Fixtures.turn()));
    run = files.report("line", Fixtures.LINE);
    browser = new Browser();
  }

  @AfterEach
  void noScriptFailedAndNothingWasFetched() {
    browser.prefer("prefers-color-scheme", "light");
    assertThat(browser.errors()).isEmpty();
    assertThat(browser.number("performance.getEntriesByType('resource').length")).isZero();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void everyJointAndTheBoardAreWhereTheHostDrewThem() throws IOException {
    browser.open(run, "#at=0.75");
    try (Simulation simulation = new Simulation(60)) {
      simulation.host().load(PluginSource.of(files.jar()));
      for (int update = 0; update <= 45; update++) {
        if (update == 30) {
          simulation.skater().jump("kickflip", 0.55);
        }
        simulation.step();
      }
      Skeleton skeleton = SkaterRig.skeleton();
      Vector3 travel = new Vector3(0, 0, 5 * 0.75);
      for (int slot = 0; slot < PoseStream.JOINTS.size(); slot++) {
        int joint = skeleton.indexOf(PoseStream.JOINTS.get(slot).name()).orElseThrow();
        assertShown(slot, skeleton.world(simulation.host().pose(), joint), travel);
      }
      assertShown(PoseStream.JOINTS.size(), simulation.host().board().orElseThrow(), travel);
    }
    assertThat(browser.text("#readout"))
        .contains("kickflip · mid", "clips/turn.fas", "weight 1.00");
  }

  @Test
  void aClipOfEightJointsGetsTheSkatersLimbsAndAJump() {
    browser.open(clip, "#at=0");
    double standing = browser.number(POSE + "[0].at[1]");
    browser.open(clip, "#at=0.5");

    assertThat(browser.number(POSE + "[0].at[1]") - standing)
        .isCloseTo(9.81 * 0.5 * 0.5 / 8, within(1e-3));
    assertThat(browser.number("Math.hypot(...minus(%s[2].at, %s[3].at))".formatted(POSE, POSE)))
        .as("the right thigh")
        .isCloseTo(0.4086, within(1e-3));
    assertThat(browser.number("player.stage.figure.depth.filter(it => it > 0).length"))
        .isGreaterThan(10_000);
    assertThat(browser.texts(".event")).hasSize(2).first().asString().contains("0.25", "takes off");
  }

  @Test
  void theKeysStepJumpAndOpenOtherTakes() {
    browser.open(run, "#at=1");
    browser.press(
        Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
    assertThat(browser.text("#clock")).isEqualTo("1.05 / 6.00");
    browser.pressWithShift(Keys.ARROW_RIGHT);
    assertThat(browser.text("#clock")).startsWith("2.05");
    browser.press("j");
    assertThat(browser.text("#detail")).isEqualTo("T-turns plays clips/turn.fas");
    browser.press("k");
    assertThat(browser.text("#clock")).startsWith("4.00");
    browser.press(Keys.END);
    assertThat(browser.text("#clock")).startsWith("6.00");
    browser.press("n");
    browser.await("player.take.kind === 'clip'");
    assertThat(browser.text("#name")).isEqualTo("clips/turn.fas");
  }

  @Test
  void itPlaysLoopsAndStopsAtTheEndWhenItDoesNotLoop() {
    browser.open(clip, "#at=0.9");
    browser.press(" ");
    browser.await("player.playing && player.time < 0.9");
    browser.press("l");
    browser.await("!player.playing");

    assertThat(browser.text("#clock")).isEqualTo("1.00 / 1.00");
    assertThat(browser.text("#play")).isEqualTo("Play");
  }

  @Test
  void itStartsByItselfUnlessTheReaderWantsLessMotion() {
    browser.open(clip, "");
    assertThat(browser.text("#play")).isEqualTo("Pause");
    browser.prefer("prefers-reduced-motion", "reduce");
    browser.open(clip, "");
    assertThat(browser.text("#play")).isEqualTo("Play");
  }

  @Test
  void theFigureTurnsByKeyAndPointerAndTheLanesScrub() {
    browser.open(run, "#at=0");
    int home = picture("stage");
    browser.press("d");
    assertThat(picture("stage")).isNotEqualTo(home);
    browser.press("r");
    assertThat(picture("stage")).isEqualTo(home);
    browser.drag("#stage", 80);
    assertThat(picture("stage")).isNotEqualTo(home);

    browser.drag("#lanes", 40);
    assertThat(browser.number("player.time")).isBetween(2.9, 3.2);
  }

  @Test
  void aRefusalIsMarkedAtItsTimeAndTheFilterFindsIt() {
    browser.open(run, "#at=0");
    String colourOfLastLane =
        """
        const lanes = byId("lanes");
        const pixel = lanes.getContext("2d").getImageData(player.timeline.xOf(arguments[0]), lanes.height - 19, 1, 1);
        return "#" + [...pixel.data.slice(0, 3)].map(it => it.toString(16).padStart(2, "0")).join("")""";
    Object red = browser.script("return themeColour('error')");
    assertThat(browser.script(colourOfLastLane, 4.5)).isEqualTo(red);
    assertThat(browser.script(colourOfLastLane, 4.4)).isNotEqualTo(red);

    browser.find("#filter").sendKeys("Problems");
    browser.await("player.events.notes.length === 1");
    browser.find(".event").click();
    browser.await("player.time === 4.5");
    assertThat(browser.text("#detail")).endsWith("not while a throwdown runs");
  }

  @Test
  void theNextEventFollowsOneThatTheFilterHides() {
    browser.open(run, "#at=0");
    browser.script("byId('filter').value = 'input'; player.filter()");
    browser.script("player.pick(player.take.notes.find(note => note.time === 4)); player.draw()");

    browser.press("k");

    assertThat(browser.text("#clock")).startsWith("4.50");
  }

  @Test
  void aRussianKeyboardHasTheLettersByTheirPlaces() {
    browser.open(clip, "#at=0");

    browser.script(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'д', code: 'KeyL', bubbles: true}))");

    assertThat(browser.script("return player.looping")).isEqualTo(false);
  }

  @Test
  void theTablesShowTricksByPopAndTheReasonsForPermissions() {
    browser.open(run, "#at=0");

    assertThat(browser.texts(".tricks tbody th, .tricks td"))
        .containsExactly(
            "heelflip", "–", "–", "turn ×2", "–", "kickflip", "turn", "turn", "turn", "turn");
    assertThat(browser.texts(".tricks .inherited")).hasSize(3);
    assertThat(browser.text(".permissions"))
        .containsSubsequence("input", "a.Keys.turn", "skater.animation");
    assertThat(browser.text(".budgets")).containsSubsequence("Key actions", "1 of 16");
    browser.find(".tricks button").click();
    browser.await("player.take.name === 'clips/turn.fas'");
  }

  @Test
  void markupFromAPluginIsShownAsText() {
    browser.open(run, "#at=0");

    assertThat((String) browser.script("return byId('rows').textContent"))
        .contains(Fixtures.MARKUP);
    assertThat(browser.text(".plugin > p")).isEqualTo("<b>bold</b>");
    assertThat(browser.number("document.querySelectorAll('img, b').length")).isZero();
  }

  @Test
  void theThemeFollowsTheSystemUntilAKeySwitchesIt() {
    String red = "Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])";
    browser.prefer("prefers-color-scheme", "dark");
    browser.open(run, "#at=0");
    assertThat(browser.number(red)).isLessThan(50);
    int darkLanes = picture("lanes");

    browser.press("t");
    assertThat(browser.number(red)).isGreaterThan(200);
    assertThat(picture("lanes")).isNotEqualTo(darkLanes);
  }

  @Test
  void aTenMinuteRunDrawsOnlyWhatIsInView() throws IOException {
    browser.open(files.tenMinutes(), "#at=598.35");
    assertThat(browser.text("#readout")).contains("kickflip", "clips/turn.fas");
    assertThat(browser.text(".event.now")).contains("9:58.15");
    assertThat(browser.number("player.take.notes.length")).isGreaterThan(1500);
    assertThat(browser.number("document.querySelectorAll('.event').length")).isLessThan(40);

    browser.script("window.bars = 0; CanvasRenderingContext2D.prototype.roundRect = () => bars++");
    browser.press(Keys.ARROW_LEFT);
    assertThat(browser.number("bars")).as("bars painted for a step").isZero();
    browser.press(Keys.HOME);
    assertThat(browser.number("bars")).as("bars of the first 30 s, of 900").isBetween(45.0, 50.0);
  }

  @Test
  void aPluginWithNoClipAndNoRunStillHasItsTables() throws IOException {
    Path mod = Files.createDirectory(files.folder().resolve("Bare"));
    Files.write(
        mod.resolve(GameManifest.FILE_NAME), new GameManifest("a.lua", List.of("menu")).write());
    Files.writeString(mod.resolve("a.lua"), "");
    browser.open(files.write("bare", Preview.ofPlugins(List.of(mod), List.of())), "");

    assertThat(browser.find("#player").isDisplayed()).isFalse();
    assertThat(browser.text(".permissions")).contains("menu", "no reason");
  }

  private static int picture(String canvas) {
    return browser.script("return byId(arguments[0]).toDataURL()", canvas).hashCode();
  }

  private static void assertShown(int slot, Transform expected, Vector3 travel) {
    for (Vector3 point : List.of(Vector3.ZERO, Vector3.X, Vector3.Y)) {
      Vector3 want = expected.position().plus(expected.rotation().apply(point)).minus(travel);
      double miss =
          browser.number(
              "Math.hypot(...minus(place(%s[%s], [%s, %s, %s]), [%s, %s, %s]))"
                  .formatted(
                      POSE, slot, point.x(), point.y(), point.z(), want.x(), want.y(), want.z()));
      assertThat(miss).as("metres off, in slot %s at %s", slot, point).isLessThan(0.001);
    }
  }
}
