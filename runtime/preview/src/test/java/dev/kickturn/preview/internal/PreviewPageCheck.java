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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page in a real browser. It needs Chromium and its driver, and fails without them. */
class PreviewPageCheck {
  private static final String POSE = "player.take.poses.at(player.take.poseAt(player.time)).world";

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
    browser.resize(1280, 800);
  }

  @AfterEach
  void noScriptFailedAndNothingWasFetched() {
    browser.prefer("prefers-color-scheme", "light");
    browser.resize(1280, 800);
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
    open(run, "#at=0.75");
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
    assertThat(browser.text(".readout"))
        .contains("kickflip · mid", "clips/turn.fas", "weight 1.00");
  }

  @Test
  void aClipOfEightJointsGetsTheSkatersLimbsAndAJump() {
    open(clip, "#at=0");
    double standing = browser.number(POSE + "[0].at[1]");
    open(clip, "#at=0.5");

    assertThat(browser.number(POSE + "[0].at[1]") - standing)
        .isCloseTo(9.81 * 0.5 * 0.5 / 8, within(1e-3));
    assertThat(browser.number("Math.hypot(...minus(%s[2].at, %s[3].at))".formatted(POSE, POSE)))
        .as("the right thigh")
        .isCloseTo(0.4086, within(1e-3));
    assertThat(browser.number("player.viewer.figure.body.depth.filter(it => it > 0).length"))
        .isGreaterThan(10_000);
    assertThat(browser.texts(".event")).hasSize(2).first().asString().contains("0.25", "takes off");
  }

  @Test
  void theKeysStepJumpAndOpenOtherTakes() {
    open(run, "#at=1");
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
    browser.await("!player.take.isRun");
    assertThat(browser.text("#name")).isEqualTo("clips/turn.fas");
  }

  @Test
  void itPlaysLoopsAndStopsAtTheEndWhenItDoesNotLoop() {
    open(clip, "#at=0.9");
    browser.press(" ");
    browser.await("player.playing && player.time < 0.9");
    browser.press("l");
    browser.await("!player.playing");

    assertThat(browser.text("#clock")).isEqualTo("1.00 / 1.00");
    assertThat(browser.text("#play")).isEqualTo("Play");
  }

  @Test
  void itStartsByItselfUnlessTheReaderWantsLessMotion() {
    open(clip, "");
    assertThat(browser.text("#play")).isEqualTo("Pause");
    browser.prefer("prefers-reduced-motion", "reduce");
    open(clip, "");
    assertThat(browser.text("#play")).isEqualTo("Play");
  }

  @Test
  void theFigureTurnsByKeyAndPointerAndTheLanesScrub() {
    open(run, "#at=0");
    int home = browser.picture(".stage");
    browser.press("d");
    assertThat(browser.picture(".stage")).isNotEqualTo(home);
    browser.press("r");
    assertThat(browser.picture(".stage")).isEqualTo(home);
    browser.drag(".stage", 80);
    assertThat(browser.picture(".stage")).isNotEqualTo(home);

    browser.drag("#lanes", 40);
    assertThat(browser.number("player.time")).isBetween(2.9, 3.2);
  }

  @Test
  void aRefusalIsMarkedAtItsTimeAndTheFilterFindsIt() {
    open(run, "#at=0");
    String colourOfLastLane =
        """
        const lanes = byId("lanes");
        const pixel = lanes.getContext("2d").getImageData(player.timeline.xOf(arguments[0]), lanes.height - 19, 1, 1);
        return "#" + [...pixel.data.slice(0, 3)].map(it => it.toString(16).padStart(2, "0")).join("")""";
    Object red = browser.script("return themeColour('error')");
    assertThat(browser.script(colourOfLastLane, 4.5)).isEqualTo(red);
    assertThat(browser.script(colourOfLastLane, 4.4)).isNotEqualTo(red);

    browser.find("#filter").sendKeys(Keys.ARROW_DOWN);
    browser.await("player.events.notes.length === 1");
    browser.find(".event").click();
    browser.await("player.time === 4.5");
    assertThat(browser.text("#detail")).endsWith("not while a throwdown runs");
    assertThat(browser.text(".event")).contains("clips/turn.fas");
    assertThat(
            browser.number(
                "(it => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth)(document.querySelector('.event > span'))"))
        .as("pixels of the row that are cut off")
        .isZero();
  }

  @Test
  void theNextEventFollowsOneThatTheFilterHides() {
    open(run, "#at=0");
    browser.script("byId('filter').value = 'input'; player.filter()");
    browser.script("player.pick(player.take.notes.find(note => note.time === 4)); player.draw()");

    browser.press("k");

    assertThat(browser.text("#clock")).startsWith("4.50");
  }

  @Test
  void aRussianKeyboardHasTheLettersByTheirPlaces() {
    open(clip, "#at=0");

    browser.script(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'д', code: 'KeyL', bubbles: true}))");

    assertThat(browser.script("return player.looping")).isEqualTo(false);
  }

  @Test
  void theTablesShowTricksByPopAndTheReasonsForPermissions() {
    open(run, "#at=0");

    assertThat(browser.texts(".tricks tbody th, .tricks td"))
        .containsExactly(
            "heelflip", "–", "–", "turn ×2", "–", "kickflip", "turn", "turn", "turn", "turn");
    assertThat(browser.texts(".tricks .inherited")).hasSize(3);
    assertThat(browser.text(".permissions"))
        .containsSubsequence("input", "a.Keys.turn", "skater.animation");
    assertThat(browser.text(".budgets")).containsSubsequence("Key actions", "1 of 16");
    browser.find(".tricks button").click();
    browser.await("player.take.data.name === 'clips/turn.fas'");
  }

  @Test
  void markupFromAPluginIsShownAsText() {
    open(run, "#at=0");

    assertThat((String) browser.script("return byId('events').textContent"))
        .contains(Fixtures.MARKUP);
    assertThat(browser.text(".plugin > p")).isEqualTo("<b>bold</b>");
    assertThat(browser.number("document.querySelectorAll('img, b').length")).isZero();
  }

  @Test
  void theThemeFollowsTheSystemUntilAKeySwitchesIt() {
    String red = "Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])";
    browser.prefer("prefers-color-scheme", "dark");
    open(run, "#at=0");
    assertThat(browser.number(red)).isLessThan(50);
    int darkLanes = browser.picture("#lanes");

    browser.press("t");
    assertThat(browser.number(red)).isGreaterThan(200);
    assertThat(browser.picture("#lanes")).isNotEqualTo(darkLanes);
  }

  @Test
  void aTenMinuteRunDrawsOnlyWhatIsInView() throws IOException {
    open(files.tenMinutes(), "#at=598.35");
    assertThat(browser.text(".readout")).contains("kickflip", "clips/turn.fas");
    assertThat(browser.text(".event.now")).contains("9:58.15");
    assertThat(browser.number("player.take.notes.length")).isGreaterThan(1500);
    assertThat(browser.number("document.querySelectorAll('.event').length")).isLessThan(40);

    assertThat(browser.number("player.timeline.length")).isEqualTo(600);
    browser.press("+++++");
    browser.script("window.bars = 0; CanvasRenderingContext2D.prototype.roundRect = () => bars++");
    browser.press(Keys.ARROW_LEFT);
    assertThat(browser.number("bars")).as("bars painted for a step").isZero();
    browser.press(Keys.HOME);
    assertThat(browser.number("bars"))
        .as("bars of the first 18.75 s, of 900")
        .isBetween(27.0, 32.0);
    browser.find("#overview").click();
    browser.await("Math.abs(player.timeline.from + 18.75 / 2 - 300) < 1");
  }

  @Test
  void aPluginWithNoClipAndNoRunStillHasItsTables() throws IOException {
    Path mod = Files.createDirectory(files.folder().resolve("Bare"));
    Files.write(
        mod.resolve(GameManifest.FILE_NAME), new GameManifest("a.lua", List.of("menu")).write());
    Files.writeString(mod.resolve("a.lua"), "");
    open(files.write("bare", Preview.ofPlugins(List.of(mod), List.of())), "");

    assertThat(browser.find("#player").isDisplayed()).isFalse();
    assertThat(browser.text(".permissions")).contains("menu", "no reason");
  }

  @Test
  void toastsTheHudTheMenuAndScreensAreDrawnWhileThePlayerWouldSeeThem() throws IOException {
    Path page =
        files.report(
            "showy",
            """
        seconds: 9
        events:
          - {at: 1, command: toasts}
          - {at: 2, menu: open}
          - {at: 3, menu: closed}
          - {at: 7, command: results}
          - {at: 8, command: above}
        """,
            files.showy());

    open(page, "#at=2.5");
    assertThat(browser.text(".menu"))
        .containsSubsequence("Showy <b>", "Lights", "Some help", "Size", "40%");
    assertThat(browser.texts(".toasts p"))
        .containsExactly("Showy\nToast 1", "Showy\nToast 2", "Showy\nToast 3");
    assertThat(browser.text(".budgets")).containsSubsequence("Toasts", "6 of 3");
    assertThat(hudColourAt(0.85)).isEqualTo(List.of(255L, 0L, 0L));
    browser.await("[...player.viewer.hud.pictures.decoded.values()].every(it => it.image)");
    assertThat(hudColourAt(0.15)).as("green, tinted").isEqualTo(List.of(0L, 128L, 0L));
    assertThat(browser.colourAt(".stage", 0.5, 0.475))
        .as("at his hips, from the side")
        .isEqualTo(List.of(0L, 0L, 255L));

    open(page, "#at=7.5");
    assertThat(browser.text(".interface"))
        .containsSubsequence("Results", "Best", "12")
        .doesNotContain("Lights", "Toast");
    open(page, "#at=8.02");
    assertThat(browser.text(".readout")).contains("through Showy’s camera");
  }

  @Test
  void heStandsOnTheBoardOrWithHisLegsSpreadOnTheGround() {
    String sole =
        "Math.min(...player.viewer.figure.positions.filter((it, at) => at % 3 === 1 && at < 3 * player.viewer.figure.model.points.findIndex(point => point.slot === 23)))";
    open(files.write("together", Fixtures.previewOf(Fixtures.standing(-8))), "#at=0");
    assertThat(browser.number(sole)).as("the deck's top").isCloseTo(0.101, within(0.025));

    open(files.write("apart", Fixtures.previewOf(Fixtures.standing(12))), "#at=0");
    assertThat(browser.number(sole)).isCloseTo(0, within(0.025));
    assertThat(browser.text("#remarks")).contains("on foot");
  }

  @Test
  void theAddressFollowsThePage() {
    open(run, "");
    browser.click("#takes button", "turn");
    browser.await("!player.take.isRun");
    browser.press(Keys.HOME, Keys.ARROW_RIGHT);

    browser.await("location.hash === '#take=clips/turn.fas&at=0.5'");
  }

  @Test
  void anAddressIsUnderstoodOrAnswered() throws IOException {
    Path page =
        files.write(
            "two",
            Preview.ofPlugins(
                List.of(
                    files.mod("A", "", "clips/Spin_720.fas", "a+b.fas", "c.fas"),
                    files.mod("B", "", "c.fas")),
                List.of()));
    String shown =
        "return [player.take.data.plugin, player.take.data.name, player.time, byId('trouble').textContent].join('|')";
    Map<String, String> answers =
        Map.of(
            "take=spin_720&at=0:00.50", "A|clips/Spin_720.fas|0.5|",
            "take=a+b.fas&at=0,25", "A|a+b.fas|0.25|",
            "take=c&plugin=B&at=0", "B|c.fas|0|",
            "take=c&at=0", "A|c.fas|0|“c” could be c.fas of A or c.fas of B. This is the first.",
            "take=d&at=1:05.00",
                "A|a+b.fas|1|This page has no clip or run “d”. It ends at 1.00, before that time.");

    answers.forEach(
        (address, answer) -> {
          open(page, "#" + address);
          assertThat(browser.script(shown)).isEqualTo(answer);
        });
  }

  @Test
  void theKeysStayWithThePlayerAfterAControlWasUsed() {
    open(run, "#at=0");
    browser.find("#speed").sendKeys(Keys.ARROW_UP);
    browser.press(Keys.ARROW_RIGHT, "k");
    assertThat(browser.number("player.speed")).isEqualTo(0.5);
    assertThat(browser.text("#detail")).isEqualTo("skater takes off");

    browser.find("#events").sendKeys(Keys.ARROW_DOWN);
    browser.awaitText("#detail", "measures a mid pop");

    browser.find("#takes button[title$='.fas']").sendKeys(Keys.ENTER);
    browser.await("!player.take.isRun && player.playing && player.time > 0.05");
    browser.press(" ");
    assertThat(browser.script("return !player.playing && player.time > 0")).isEqualTo(true);

    Set<Integer> pictures = new HashSet<>();
    for (String key : List.of("r", "1", "2", "3")) {
      browser.press(key);
      pictures.add(browser.picture(".stage"));
    }
    assertThat(pictures).hasSize(4);
  }

  @Test
  void onAPhoneAClipFromTheTablesComesIntoView() {
    browser.resize(390, 700);
    open(run, "#at=0");
    browser.find(".tricks button").click();

    browser.await(
        "(it => it.top >= -1 && it.bottom <= innerHeight + 1)(byId('view').getBoundingClientRect())");
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(390);
  }

  @Test
  void aStepIsOneOfTheClipsOwnFramesAndGhostsAndTheOtherStanceCanBeShown() {
    open(clip, "#at=0");
    browser.find("#on").click();
    browser.awaitText("#frame", "frame 2 of 3");
    assertThat(browser.text("#clock")).startsWith("0.50");

    int plain = browser.picture(".stage");
    browser.press("g");
    assertThat(browser.picture(".stage")).isNotEqualTo(plain);
    browser.press("gg");
    assertThat(browser.picture(".stage")).isEqualTo(plain);
    double left = browser.number("player.viewer.figure.positions[300]");
    browser.press("m");
    assertThat(browser.number("player.viewer.figure.positions[300]")).isEqualTo(-left);
  }

  @Test
  void theJointUnderThePointerGivesItsAnglesAsARecipeWould() {
    open(files.write("apart", Fixtures.previewOf(Fixtures.standing(12))), "#at=0");
    browser.press("2");

    // From the front his left is on the right.
    browser.actions().moveToElement(browser.find(".stage"), 22, 45).perform();

    browser.awaitText(".joint", "LeftUpLeg");
    assertThat(browser.text(".joint").replaceAll("\\s+", " "))
        .isEqualTo("LeftUpLeg yaw 0° pitch 0° roll 12°");
  }

  @Test
  void hisHeadStaysInViewInAHugeJumpAndTheViewCanBePanned() throws IOException {
    open(files.report("huge", "seconds: 3\nevents: [{at: 0, trick: ollie, air: 2.5}]"), "#at=1.25");
    String top = "Math.min(...player.viewer.figure.screen.filter((it, at) => at % 4 === 1))";
    double before = browser.number(top);
    assertThat(before).isPositive();

    browser.actions().keyDown(Keys.SHIFT).sendKeys("w").keyUp(Keys.SHIFT).perform();
    browser.await(top + " > " + (before + 20));
  }

  /** As far along the diagonal of the game's window, which lies in the middle of the view. */
  private static List<?> hudColourAt(double share) {
    double width = browser.number("byId('view').clientWidth");
    double height = browser.number("byId('view').clientHeight");
    double scale = Math.min(width / 1920, height / 1080);
    return browser.colourAt(
        ".stage",
        0.5 + (share - 0.5) * 1920 * scale / width,
        0.5 + (share - 0.5) * 1080 * scale / height);
  }

  private static void open(Path page, String fragment) {
    browser.open(page.toUri() + fragment, "preview.js", "dom.js", "theme.js", "scene/space.js");
    browser.script("window.player = library.player");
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
