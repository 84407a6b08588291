package dev.kickturn.host.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.SkaterState;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.host.Bench;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.internal.run.ScenarioRun;
import dev.kickturn.host.report.Update;
import dev.kickturn.internal.calls.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest extends Bench {
  @Test
  void aJumpsFirstUpdateInTheAirIsAtItsTime() {
    List<Update> updates = new ArrayList<>();

    read("seconds: 4\nevents:\n  - {at: 0.55, trick: Kickflip, air: 0.5, bail: true}")
        .play(List.of(), updates::add);

    assertThat(updates).hasSize(240);
    assertThat(updates.subList(32, 37))
        .extracting(update -> update.state() + " " + update.trick().orElse(null))
        .containsExactly("RIDING null", "AIR null", "AIR null", "AIR null", "AIR kickflip");
    assertThat(updates.get(62).state()).isEqualTo(SkaterState.AIR);
    assertThat(updates.get(63).state()).isEqualTo(SkaterState.WIPEOUT);
    assertThat(updates.get(153).state()).isEqualTo(SkaterState.RIDING);
  }

  @Test
  void theSummarySaysWhatPlayedWhenAndWhatWasRefused() throws IOException {
    ScenarioRun run =
        run(
            """
            seconds: 4
            rate: 100
            events:
              - {at: 3.0, throwdown: 0.5}
              - {at: 0.5, trick: kickflip, air: 0.53}
              - {at: 1.5, press: F5}
              - {at: 3.2, press: F5}
              - {at: 3.7, unload: a}
              - {at: 4, press: F6}
            """,
            game -> {
              game.log("two\nlines", "warn");
              game.replace("kickflip", TRICK, null, 1);
              game.bind("wave", "F5");
              game.onAction(action -> game.play(WAVE, 1, 0.15, false, 0, false, false));
            });

    assertThat(String.join("\n", run.summary()))
        .isEqualTo(
            """
            s.yaml: 4 s at 100 updates a second
               0.00  T-a     loads
               0.00  T-a     logs (warn): two\\nlines
               0.50  skater  does kickflip (until 1.03)
               0.53  game    measures a mid pop
               0.55  T-a     replaces it with clips/trick.fas (until 1.24)
               1.50  player  presses F5
               1.51  T-a     plays clips/wave.fas (until 2.64)
               3.00  game    starts a throwdown
               3.20  player  presses F5
               3.20  T-a     is refused animation.play: not while a throwdown runs
               3.50  game    ends the throwdown
               3.70  T-a     unloads
               3.99  player  presses F6, which no plugin has bound
            1 refusal, 0 uncaught errors.""");
    assertThat(run.failed()).isFalse();
  }

  @Test
  void theTraceHasALineOfJsonForEachUpdate() throws IOException {
    run(
        "seconds: 1\nrate: 2",
        game -> {
          game.log("say \"hi\"\n", null);
          game.play(WAVE, 1, 0, false, 0, false, false);
        });

    assertThat(Files.readAllLines(folder.resolve("trace.jsonl")))
        .containsExactly(
            "{\"t\":0,\"clip\":\"clips/wave.fas\",\"clipTime\":0,\"weight\":1,\"plugin\":\"T-a\","
                + "\"hips\":[0,0,0,1],\"state\":\"riding\",\"trick\":null,"
                + "\"log\":[\"say \\\"hi\\\"\\n\"],\"refused\":[]}",
            // 45 degrees about Y.
            "{\"t\":0.5,\"clip\":\"clips/wave.fas\",\"clipTime\":0.5,\"weight\":1,\"plugin\":\"T-a\","
                + "\"hips\":[0,0.382683,0,0.92388],\"state\":\"riding\",\"trick\":null,"
                + "\"log\":[],\"refused\":[]}");
  }

  @Test
  void aRunThatIsAtFaultLeavesTheEarlierTrace() throws IOException {
    Files.writeString(folder.resolve("trace.jsonl"), "earlier");

    assertThatThrownBy(() -> run("seconds: 1\nevents:\n- {at: 0.5, reload: b}", game -> {}))
        .hasMessageEndingWith("s.yaml:3: \"b\" must name one of the plugins: T-a");
    assertThat(folder.resolve("trace.jsonl")).hasContent("earlier");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{at: 1, trik: ollie}                  | unknown key \"trik\". Did you mean \"trick\"?",
        "{at: 1}                               | an event needs one of trick, grind",
        "{trick: ollie}                        | \"at\" is missing",
        "{at: 5, press: F5}                    | this event is at 5 s, after the scenario's end at 4 s",
        "{at: -1, press: F5}                   | \"at\" must be from 0",
        "{at: 1, press: F13}                   | The combo \"F13\" has the unknown key",
        "{at: 1, press: F5, air: 1}            | \"air\" does not go with \"press\"",
        "{at: 1, trick: ollie, press: F5}      | \"press\" does not go with \"trick\"",
        "{at: 1, trick: a/b}                   | The trick name \"a/b\"",
        "{at: 1, trick: ollie, air: 0}         | \"air\" must be from 0.01",
        "{at: 1, trick: ollie, air: 1, pop: low} | give a trick either",
        "{at: 0.4, trick: ollie}               | the skater is in the air until 0.55 s, from the trick on line 3",
      })
  void aMistakeIsReportedWithItsLine(String event, String message) {
    assertThatThrownBy(() -> read("seconds: 4\nevents:\n- {at: 0, trick: ollie}\n- " + event))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("s.yaml:4: " + message);
  }

  private static Scenario read(String text) {
    return ScenarioReader.read("s.yaml", text.getBytes(UTF_8));
  }

  private ScenarioRun run(String scenario, Consumer<Game> entry) throws IOException {
    Path file = Files.writeString(folder.resolve("s.yaml"), scenario);
    PluginSource plugin = source("a", entry, ALL_PERMISSIONS);
    return ScenarioRun.play(file, List.of(plugin), folder.resolve("trace.jsonl"));
  }
}
