package dev.kickturn.dev.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.internal.run.ScenarioRun;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.calls.Game;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReloadTest {
  private static final String COUNTER =
      """
      reskate.log("%s " .. reskate.storage.add("loads"))
      reskate.input.bind("say", "F5")
      reskate.on("action", function() reskate.log("%<s hears") end)
      """;
  private static final String SPIN = "seconds: %s\nkeys: {Hips: [{at: 0.5, yaw: 90}]}";

  @TempDir Path folder;
  private Served served;

  @BeforeEach
  void create() {
    served = new Served(folder);
  }

  @AfterEach
  void stop() {
    served.close();
  }

  @Test
  void aSaveKeepsTheTimeTheSkaterAndTheStorage() throws Exception {
    served.start(served.writeMod(COUNTER.formatted("old")));
    served.awaitEvent("logs: old 1");
    served.post("input", "{'speed': 9}");
    served.await(game -> game.at("/moment/time").doubleValue() > 0.2);
    served.post("clock", "{'paused': true}");
    double time =
        served
            .await(game -> game.at("/pacing/paused").booleanValue())
            .at("/moment/time")
            .doubleValue();

    served.write("Mod/main.lua", COUNTER.formatted("new"));

    JsonNode game = served.awaitEvent("logs: new 2");
    assertThat(game.at("/moment/time").doubleValue()).isCloseTo(time, within(1e-3));
    assertThat(game.at("/skater/speed").doubleValue()).isEqualTo(9);
    served.post("clock", "{'restart': 'empty'}");
    assertThat(served.awaitEvent("logs: new 1").at("/moment/time").doubleValue()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"local x = = 1, /build/mistakes/0", "error('no'), /errors/0"})
  void aMistakeHasItsLineAndTheLastGoodBuildGoesOn(String mistake, String place) throws Exception {
    served.start(served.writeMod(COUNTER.formatted("old")));
    served.awaitEvent("logs: old 1");

    served.write("Mod/main.lua", "\n" + mistake);

    JsonNode shown = served.await(game -> game.at(place).isObject()).at(place);
    assertThat(shown.get("file").textValue()).endsWith("main.lua");
    assertThat(shown.get("line").intValue()).isEqualTo(2);
    assertThat(shown.get("source").textValue()).isEqualTo(mistake);
    served.post("input", "{'press': 'F5'}");
    served.awaitEvent("logs: old hears");

    served.write("Mod/main.lua", COUNTER.formatted("old"));
    served.await(game -> game.at(place).isMissingNode());
  }

  @Test
  void aRecipeFollowsItsSourceAndABadOneHoldsUpNoOther() throws Exception {
    served.write("motion/base.clip.yaml", SPIN.formatted(1));
    served.write("clips/a.clip.yaml", "source: ../motion/base.clip.yaml");
    served.write("clips/b.clip.yaml", "seconds: 1\nsecods: 2");
    served.start(folder.resolve("clips"));
    JsonNode first = served.await(game -> game.at("/build/mistakes/0").isObject());
    assertThat(first.at("/build/mistakes/0/source").textValue()).isEqualTo("secods: 2");
    String name = served.json("shelf").at("/takes/0/name").textValue();

    served.write("motion/base.clip.yaml", SPIN.formatted(2));

    served.await(game -> game.at("/contents/number").intValue() == 2);
    assertThat(
            served
                .json("take?name=" + URLEncoder.encode(name, UTF_8))
                .get("duration")
                .doubleValue())
        .isEqualTo(2);
  }

  @Test
  void aStuckHandlerEndsAndTheNextSaveRuns() throws Exception {
    System.setProperty("kickturn.callLimit", "1");
    try {
      served.start(compile("while (true) {}"));
      served.awaitEvent("loads");
      served.post("input", "{'press': 'F5'}");
      JsonNode error = served.await(game -> game.at("/errors/0").isObject()).at("/errors/0");
      assertThat(error.get("message").textValue()).contains("is stuck in", "Loop.java:4");
      assertThat(served.post("input", "{'bail': true}").body()).contains("stuck");
      served.await(
          any ->
              Thread.getAllStackTraces().values().stream()
                  .flatMap(Stream::of)
                  .noneMatch(it -> it.getClassName().equals("Loop")));
    } finally {
      System.clearProperty("kickturn.callLimit");
    }

    compile("game.log(\"mended\", null);");
    served.awaitEvent("loads");
    served.post("input", "{'press': 'F5'}");
    served.awaitEvent("logs: mended");
  }

  @Test
  void aScenarioIsSavedOnlyUnderAPlainNameThatIsFree() throws Exception {
    served.start(served.writeMod(COUNTER.formatted("old")));
    served.awaitEvent("logs: old 1");
    served.post("input", "{'press': 'F5'}");
    served.awaitEvent("logs: old hears");

    assertThat(served.post("scenario", "{'name': 'line.yaml'}").statusCode()).isEqualTo(200);
    assertThat(served.post("scenario", "{'name': 'line'}").body()).contains("is there already");
    assertThat(served.post("scenario", "{'name': '../line'}").statusCode()).isEqualTo(400);
    assertThat(
            ScenarioRun.play(
                    folder.resolve("scenarios/line.yaml"),
                    List.of(PluginSource.of(folder.resolve("Mod"))),
                    null)
                .summary())
        .anyMatch(line -> line.endsWith("logs: old hears"));
  }

  /** A plugin for the JVM that does this on F5. */
  private Path compile(String action) throws IOException {
    served.write(
        "classes/plugin.yaml",
        "{format: 1, owner: T, name: loop, version: 1.0.0, entry: Loop, description: a, permissions: [{name: input}]}");
    Path source =
        served.write(
            "Loop.java",
            """
        public class Loop implements %s {
          public void start(%s game) {
            game.bind("go", "F5");
            game.onAction(action -> { %s });
          }
        }
        """
                .formatted(PluginEntry.class.getName(), Game.class.getName(), action));
    String[] arguments = {
      "-proc:none", "-d", folder.resolve("classes").toString(), source.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    return folder.resolve("classes");
  }
}
