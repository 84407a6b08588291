package dev.kickturn.preview.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.catalog.internal.Permission;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.host.PluginSource;
import dev.kickturn.host.scenario.Scenario;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.packaging.internal.ReproducibleZip;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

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
    return report(name, scenario, jar());
  }

  Path report(String name, String scenario, Path plugin) throws IOException {
    Path file = Files.writeString(folder.resolve(name + ".yaml"), scenario);
    RunRecorder recorder = new RunRecorder(file);
    Scenario.read(file).play(List.of(PluginSource.of(plugin)), recorder);
    return write(name, Preview.ofPlugins(List.of(plugin), List.of(recorder)));
  }

  /** A plugin in Luau with every permission, and these copies of {@link #turn}. */
  Path mod(String name, String source, String... clips) {
    Path mod = folder.resolve(name);
    OutputFiles.writeIfChanged(
        mod.resolve(GameManifest.FILE_NAME),
        new GameManifest("main.lua", List.copyOf(Permission.names())).write());
    OutputFiles.writeIfChanged(mod.resolve("main.lua"), source.getBytes(UTF_8));
    Stream.of(clips).forEach(clip -> OutputFiles.writeIfChanged(mod.resolve(clip), turn()));
    return mod;
  }

  Path showy() throws IOException {
    try (InputStream in = Fixtures.class.getResourceAsStream("showy.luau")) {
      Path mod = mod("Showy", new String(in.readAllBytes(), UTF_8));
      BufferedImage green = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
      green.setRGB(0, 0, 0x00FF00);
      ImageIO.write(green, "png", mod.resolve("green.png").toFile());
      return mod;
    }
  }

  /** He stands facing ahead for a second, with each leg spread by so many degrees. */
  static byte[] standing(double spread) {
    Pose pose = SkaterRig.skeleton().restPose();
    pose.set(SkaterRig.HIPS, SkaterRig.LIVE_HIPS);
    for (String side : List.of("Left", "Right")) {
      int thigh = SkaterRig.skeleton().indexOf(side + "UpLeg").orElseThrow();
      // In the hips' frame, Y is ahead.
      Rotation out =
          Rotation.about(Vector3.Y, Math.toRadians(side.equals("Left") ? spread : -spread));
      pose.set(
          thigh, Transform.of(out.times(pose.get(thigh).rotation()), pose.get(thigh).position()));
    }
    return FasWriter.write(FasContent.of(Motion.builder().add(0, pose).add(1, pose).build()));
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
