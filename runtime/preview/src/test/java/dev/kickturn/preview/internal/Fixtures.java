package dev.kickturn.preview.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.scenario.Scenario;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.packaging.internal.ReproducibleZip;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A clip, a plugin and its runs, in a test's folder. */
record Fixtures(Path folder) {
  static final String MARKUP =
      "</script><!--<script><img src=x onerror=\"window.ran=1\">{{data}} ü\u2028😀";
  static final String LINE =
      """
      seconds: 6
      events:
        - {at: 0.5, trick: kickflip, air: 0.55}
        - {at: 2.0, press: F5}
        - {at: 4.0, throwdown: 1}
        - {at: 4.5, press: F5}
      """;

  /** Logs markup, replaces two tricks, and plays a clip on F5. */
  public static final class Entry implements PluginEntry {
    @Override
    public void start(Game game) {
      game.log(MARKUP, null);
      game.replace("kickflip", "clips/turn.fas", null, 1);
      game.replace("heelflip", "clips/turn.fas", "high", 2);
      game.bind("turn", "F5");
      game.onAction(action -> game.play("clips/turn.fas", 1, 0.1, false, 0, false, false));
    }
  }

  /** In a second the hips turn a quarter about Y, and the board half about Z. */
  static byte[] turn() {
    Pose hips = new Pose(8);
    Pose board = new Pose(1);
    Motion.Builder body = Motion.builder();
    Motion.Builder deck = Motion.builder();
    for (double time : new double[] {0, 0.5, 1}) {
      hips.set(7, Transform.of(Rotation.about(Vector3.Y, time * Math.PI / 2), Vector3.ZERO));
      board.set(
          0, Transform.of(Rotation.about(Vector3.Z, time * Math.PI), new Vector3(0, -0.9, 0)));
      body.add(time, hips);
      deck.add(time, board);
    }
    return FasWriter.write(
        FasContent.of(body.build()).withBoard(deck.build()).withMarks(0.25, 0.75));
  }

  static JsonNode dataOf(Path page) throws IOException {
    String html = Files.readString(page);
    String opening = "type=\"application/json\">";
    int start = html.indexOf(opening) + opening.length();
    return new ObjectMapper().readTree(html.substring(start, html.indexOf("</script>", start)));
  }

  static Preview previewOf(byte[] clip) {
    return Preview.ofClip(Path.of("turn.fas"), FasFile.read("turn.fas", clip));
  }

  Path jar() throws IOException {
    String entry = Entry.class.getName().replace('.', '/') + ".class";
    String manifest =
        """
        {format: 1, owner: T, name: turns, version: 1.2.3, entry: "%s", description: "<b>bold</b>",
         permissions: [{name: input, neededBy: [a.Keys.turn]}, {name: skater.animation, neededBy: [a.Keys]}],
         replacements: [{trick: kickflip, pop: any, clip: clips/turn.fas, speed: 1, declaredBy: a.Keys}]}
        """
            .formatted(Entry.class.getName());
    Path jar = folder.resolve("turns.jar");
    try (InputStream in = Entry.class.getResourceAsStream("/" + entry)) {
      ReproducibleZip.write(
          jar,
          Map.of(
              "plugin.yaml",
              manifest.getBytes(UTF_8),
              "clips/turn.fas",
              turn(),
              entry,
              in.readAllBytes()));
    }
    return jar;
  }

  /** Plays a scenario against {@link #jar}, and returns the page. */
  Path report(String name, String scenario) throws IOException {
    Path file = Files.writeString(folder.resolve(name + ".yaml"), scenario);
    Path jar = jar();
    RunRecorder recorder = new RunRecorder(file);
    Scenario.read(file).play(List.of(PluginSource.of(jar)), recorder);
    return write(name, Preview.ofPlugins(List.of(jar), List.of(recorder)));
  }

  /** A trick and a key in every two seconds. */
  Path tenMinutes() throws IOException {
    StringBuilder scenario = new StringBuilder("seconds: 600\nevents:\n");
    for (int second = 0; second < 600; second += 2) {
      scenario.append(
          "  - {at: %s.1, trick: kickflip}\n  - {at: %s.9, press: F5}\n".formatted(second, second));
    }
    return report("long", scenario.toString());
  }

  Path write(String name, Preview preview) {
    Path page = folder.resolve(name + ".html");
    preview.write(page);
    return page;
  }
}
