package dev.kickturn.dev.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.host.PluginSource;
import dev.kickturn.host.internal.run.ScenarioRun;
import dev.kickturn.preview.internal.Browser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The live page in a real browser. It needs Chromium and its driver, and fails without them. */
class LivePageCheck {
  private static final String SPIN =
      "seconds: 1\ntakeoff: 0.1\nlanding: 0.8\nkeys: {Hips: [{at: 1, yaw: %s}]}";

  private static Browser browser;

  @TempDir Path folder;
  private Served served;
  private String source;

  @BeforeAll
  static void startBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void create() throws IOException {
    served = new Served(folder);
    browser.resize(1280, 800);
    try (InputStream in = getClass().getResourceAsStream("playful.luau")) {
      source = new String(in.readAllBytes(), UTF_8);
    }
  }

  @AfterEach
  void noScriptFailed() {
    // A refusal is logged as a resource that failed.
    List<String> errors =
        browser.errors().stream().filter(it -> !it.contains("Failed to load resource")).toList();
    browser.open("about:blank");
    served.close();
    assertThat(errors).isEmpty();
  }

  @Test
  void keysAndButtonsDriveTheSkaterAndWhatWasPlayedIsSaved() throws IOException {
    play();
    browser.press("]", "[", Keys.ARROW_RIGHT);
    awaitEvent("lands from kickflip");
    browser.press("=", "/");
    browser.find("#grind").click();
    awaitEvent("grinds");
    browser.press(Keys.BACK_SPACE, Keys.F5);
    browser.awaitText(".toasts", "Version 1: wave");
    assertThat(browser.text("#game aside")).contains("Regular", "6 m/s");

    browser.find("#save").click();
    browser.press("first line", Keys.ENTER);
    browser.awaitText("#notice", "Saved");

    assertThat(
            String.join(
                "\n",
                ScenarioRun.play(
                        folder.resolve("scenarios/first line.yaml"),
                        List.of(PluginSource.of(folder.resolve("Mod"))),
                        null)
                    .summary()))
        .containsSubsequence("does kickflip", "grinds", "bails", "toasts: Version 1: wave");
    assertThat(folder.resolve("scenarios/first line.yaml"))
        .content()
        .containsSubsequence("high", "speed: 6", "regular");
  }

  @Test
  void itPausesStepsAndSlows() throws IOException {
    play();
    browser.press(",");
    browser.awaitText("#pause", "Resume");
    double time = browser.number("server.game.moment.time");

    browser.press(".", ".", ".");
    browser.await("Math.abs(server.game.moment.time - %s) < 1e-4".formatted(time + 3 / 60.0));
    browser.find("#pace").sendKeys(Keys.ARROW_UP);
    browser.await("server.game.pacing.pace === 0.5 && server.game.pacing.paused");
  }

  @Test
  void theMenuWorksByPointerAndKeys() throws IOException {
    play();
    browser.press(";");
    browser.awaitText(".menu", "Lights");

    browser.find(".menu [type=checkbox]").click();
    browser.find(".menu [type=range]").sendKeys(Keys.END);
    browser.find(".menu select").sendKeys(Keys.ARROW_DOWN);
    browser.find(".menu [type=text]").sendKeys("<i>;");
    browser.click(".menu button", "Say it");

    awaitEvent("logs: false 10 2 <i>;");
    browser.press(Keys.ESCAPE);
    awaitEvent("closes the menu");
  }

  @Test
  void aCommandOpensAScreenThatGetsTheTypingAndTheMouse() throws IOException {
    play();
    browser.press(Keys.ENTER, "board", Keys.ENTER);
    browser.await("server.game.inputs.readsMouse");

    browser.press("a,b");
    browser.actions().clickAndHold(browser.find("#game .stage")).perform();
    awaitEvent("logs: click at 5 5 after a,b");
    browser.actions().release().sendKeys(Keys.ESCAPE).perform();
    awaitEvent("closes the screen");
  }

  @Test
  void aGamepadsButtonDrivesTheSkaterUnlessThePluginHasBoundIt() throws IOException {
    play();
    browser.script(
        """
        window.pad = {mapping: 'standard', axes: [0, -1, 0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))};
        navigator.getGamepads = () => [pad];
        dispatchEvent(new Event('gamepadconnected'))""");

    setButtons(4);
    setButtons(4, 0);
    browser.awaitText(".toasts", "cheer");
    assertThat(browser.text("#game-events")).doesNotContain("takes off");
    setButtons();
    setButtons(0);
    awaitEvent("takes off");
  }

  @Test
  void aMistakeShowsWithItsLineUntilItIsMendedAndTheViewStays() throws IOException {
    play();
    browser.click("#game .angles button", "Top");

    served.write("Mod/main.lua", "\nlocal <b> = 1");
    browser.awaitText("#mistakes", "main.lua:2");
    assertThat(browser.text("#mistakes"))
        .contains("local <b> = 1", "The last good build goes on running");
    browser.click("#plugin-keys button", "wave");
    browser.awaitText(".toasts", "Version 1");

    served.write("Mod/main.lua", source.replace("Version 1", "Version 2"));
    browser.awaitText("#status", "Live");
    browser.click("#plugin-keys button", "wave");
    browser.awaitText(".toasts", "Version 2");
    assertThat(browser.number("play.viewer.orbit.pitch")).isEqualTo(1.5);
  }

  @Test
  void aSavedRecipeIsShownAtTheSameTime() throws IOException {
    served.start(served.write("spin.clip.yaml", SPIN.formatted(90)));
    browser.open(
        served.address() + "#take=" + folder.resolve("spin.clip.yaml") + "&at=0.5", "live.js");
    browser.awaitText("#clock", "0.50");
    int before = browser.picture("#view .stage");
    browser.script("window.first = library.player.take");

    served.write("spin.clip.yaml", SPIN.formatted(270));

    browser.await("library.player.take !== first");
    assertThat(browser.text("#clock")).startsWith("0.50");
    assertThat(browser.picture("#view .stage")).isNotEqualTo(before);
  }

  @Test
  void aMotionFilesAnimationsAreBrowsedByName() throws IOException {
    String sequence =
        """
        <Item class="KeyframeSequence"><Properties><string name="Name">%s</string></Properties>
          <Item class="Keyframe"><Properties><float name="Time">%s</float></Properties>
            <Item class="Pose"><Properties><string name="Name">HumanoidRootPart</string></Properties>
              <Item class="Pose"><Properties><string name="Name">Torso</string></Properties></Item>
        </Item></Item></Item>""";
    String all =
        IntStream.rangeClosed(1, 12)
            .mapToObj(it -> sequence.formatted("Dance " + it, it / 10.0))
            .collect(Collectors.joining());
    served.start(served.write("dances.rbxmx", "<roblox version=\"4\">" + all + "</roblox>"));
    browser.open(served.address().toString(), "live.js");
    browser.awaitText("#name", "Dance 1");

    browser.find("#search").sendKeys("ce 7");
    assertThat(browser.texts("#take-list button:not([hidden])")).containsExactly("Dance 7");
    browser.click("#take-list button", "Dance 7");
    browser.awaitText("#facts", "0.7 s");
  }

  @Test
  void onAPhoneNothingIsWiderThanTheScreenAndAStoppedServerIsNoticed() throws IOException {
    browser.resize(390, 760);
    play();
    browser.find("#menu").click();
    browser.awaitText(".menu", "Lights");
    assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(390);

    served.close();
    browser.awaitText("#status", "Server stopped");
  }

  private void play() throws IOException {
    served.start(served.writeMod(source));
    browser.open(served.address().toString(), "live.js");
    browser.awaitText("#plugin-keys", "wave");
  }

  private static void awaitEvent(String text) {
    browser.awaitText("#game-events .event", text);
  }

  private static void setButtons(Integer... down) {
    browser.script(
        "pad.buttons.forEach((it, at) => it.pressed = arguments[0].includes(at))", List.of(down));
    browser.await("server.queue.length === 0");
    browser.await(
        "server.game.moment.time > " + (browser.number("server.game.moment.time") + 0.05));
  }
}
