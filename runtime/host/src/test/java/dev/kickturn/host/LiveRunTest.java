package dev.kickturn.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.host.internal.report.TraceWriter;
import dev.kickturn.host.internal.run.LiveRun;
import dev.kickturn.host.internal.run.ScenarioRun;
import dev.kickturn.host.internal.run.Start;
import dev.kickturn.host.report.Update;
import dev.kickturn.host.scenario.Scenario;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LiveRunTest extends Bench {
  private final List<Update> played = new ArrayList<>();
  private List<PluginSource> diary;
  private LiveRun run;

  @BeforeEach
  void writePlugin() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("diary.luau")) {
      diary =
          List.of(
              PluginSource.of(mod("Diary", new String(in.readAllBytes(), UTF_8), ALL_PERMISSIONS)));
    }
    begin(Start.FRESH);
  }

  @AfterEach
  void closeRun() {
    run.close();
  }

  @Test
  void whatWasPlayedAfterAReloadReplaysToTheSameTrace() throws IOException {
    then(100, Map.of("speed", 7.5));
    then(1, Map.of("stance", "regular"));
    reload(false);
    then(7, Map.of("trick", "kickflip", "pop", "high"));
    then(50, Map.of("set", "size", "to", "4", "in", "Panel"));
    then(1, Map.of("hold", "Ctrl"));
    then(20, Map.of("hold", "R"));
    then(3, Map.of("bail", true));
    run.act(Map.of("grind", 1)); // No update has seen it yet.

    String trace = traceOf(played);
    assertThat(replayed()).isEqualTo(trace);
    assertThat(trace)
        .contains("clips/trick.fas", "clips/wave.fas", "wipeout", "\\\"loads\\\":2", " at 0\"");
    // 101 updates before the reload, and 59 after it.
    assertThat(trace).containsPattern("\"2666\\.\\d+ 4 7\\.5\"");
    assertThat(run.scenario()).contains("regular", "unloaded");
  }

  @Test
  void aTrickInMidAirIsRefusedAsAScenarioWouldRefuseIt() throws IOException {
    then(23, Map.of("trick", "ollie", "air", 0.4));

    assertThatThrownBy(() -> run.act(Map.of("trick", "ollie"))).hasMessageContaining("not over");
    played.addAll(run.step(2));
    then(5, Map.of("trick", "kickflip"));
    assertThat(replayed()).isEqualTo(traceOf(played));
  }

  @Test
  void aReloadCanGoOnInTheMiddleOfATrick() throws IOException {
    played.addAll(run.step(59));
    then(20, Map.of("trick", "kickflip"));
    Update before = played.get(played.size() - 1);

    reload(true);

    Update after = played.get(played.size() - 1);
    assertThat(run.clockAtStart() + after.time()).isCloseTo(79 / 60.0, within(1e-3));
    assertThat(after.drawn().orElseThrow().clipTime())
        .isCloseTo(before.drawn().orElseThrow().clipTime(), within(1e-6));
    assertThat(replayed()).isEqualTo(traceOf(played));
  }

  @Test
  void moreThanAScenarioCanHoldEndsItEarly() throws IOException {
    for (int update = 0; update < 50; update++) {
      then(1, Map.of("text", "x".repeat(15_000)));
    }

    assertThat(run.isCutShort()).isTrue();
    assertThat(traceOf(played)).startsWith(replayed()).isNotEqualTo(replayed());
  }

  @Test
  void whatWasSavedForAPluginThatIsNotThereIsAFault() {
    write("a.yaml", "seconds: 1\nsaved:\n  Dairy: {storage: {a: 1}}");

    assertThatThrownBy(() -> Scenario.read(folder.resolve("a.yaml")).play(diary, update -> {}))
        .hasMessageEndingWith("a.yaml:3: \"Dairy\" must be the id of one of the plugins: Diary");
  }

  private void begin(Start start) {
    run = new LiveRun(start);
    played.clear();
    played.addAll(run.begin(diary));
  }

  private void reload(boolean inMove) {
    run.close();
    begin(run.next(inMove));
  }

  private void then(int updates, Map<String, Object> event) {
    run.act(event);
    played.addAll(run.step(updates));
  }

  private String replayed() throws IOException {
    write("played.yaml", run.scenario());
    ScenarioRun.play(folder.resolve("played.yaml"), diary, folder.resolve("trace"));
    return Files.readString(folder.resolve("trace"));
  }

  private static String traceOf(List<Update> updates) throws IOException {
    ByteArrayOutputStream trace = new ByteArrayOutputStream();
    try (TraceWriter writer = new TraceWriter(trace)) {
      for (Update update : updates) {
        writer.write(update);
      }
    }
    return trace.toString(UTF_8);
  }
}
