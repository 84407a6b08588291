package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's examples of assets, JSON, drawing and the skater, on both engines. */
class AssetsIT {
  private static final String CODE = "src/main/java/com/example/";
  private static final String ASSETS = "src/main/assets/";
  private static final String PACKAGE = "package com.example;";

  private static final String JSON_CASES =
      """
      package com.example;
      import dev.kickturn.*;
      import java.util.List;
      import java.util.Map;
      import java.util.Optional;
      class Cases {
        enum Kind { RAIL, STAIR_SET }
        record Line(Kind kind, int airTime, Optional<String> note, Map<Kind, List<Vector>> gates) {
          Line { if (airTime < 0) throw new IllegalArgumentException("no time travel"); }
        }
        @OnLoad void run(Json<Line> json, Log log, PluginInfo plugin) {
          var gates = Map.of(Kind.RAIL, List.of(new Vector(0.1, 2, 3)), Kind.STAIR_SET, List.<Vector>of());
          Line line = new Line(Kind.STAIR_SET, 3, Optional.empty(), gates);
          log.info(plugin.id() + " " + json.encode(line) + " " + json.decode(json.encodePretty(line)).value().equals(line));
          for (String text : List.of("{'kind':'rail','new':1}", "{'kind':'rail','air_time':'3'}", "{'kind':'ledge'}",
              "{'kind':'rail','air_time':-1}", "{'kind':'rail','gates':{'rail':[[1,2]]}}", "[1]", "null", "{")) {
            log.info("" + json.decode(text.replace('\\'', '"')));
          }
        }
      }""";

  @Test
  void theyWorkAlikeOnBothEnginesAndWhatTheGameWouldRefuseFailsTheBuild(@TempDir Path folder)
      throws Exception {
    Project project = new Project(folder);
    project.write(CODE + "Tour.java", PACKAGE + Checkout.example("docs/assets.md", "class Tour"));
    project.write(
        CODE + "Stunts.java", PACKAGE + Checkout.example("docs/skater.md", "class Stunts"));
    project.write(
        CODE + "Speedometer.java",
        PACKAGE + Checkout.example("docs/drawing.md", "class Speedometer {"));
    project.write(CODE + "Cases.java", JSON_CASES);
    project.write(
        "src/test/java/com/example/SpeedometerTest.java",
        PACKAGE + Checkout.example("docs/drawing.md", "class SpeedometerTest"));
    project.write(
        "src/test/scenarios/stunts.yaml",
        Checkout.example("docs/skater.md", "seconds:") + "  - {at: 4, press: F4}");
    project.write(ASSETS + "spots.json", Checkout.example("docs/assets.md", "\"Pier\""));
    Path sound = Checkout.ROOT.resolve("sample-plugins/instant-replay/src/main/assets/rewind.wav");
    Files.copy(sound, project.path(ASSETS + "cheer.wav"));
    writePicture(project, "badge.png", 512);

    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .containsSubsequence(
            "Example-stylish {\"air_time\":3,\"gates\":{\"rail\":[[0.1,2,3]],\"stair_set\":{}},\"kind\":\"stair_set\"} true",
            "ok: Line[kind=RAIL, airTime=0, note=Optional.empty, gates={}]",
            "refused: air_time is a string, not a number",
            "refused: \"ledge\" is no Kind",
            "refused: no time travel",
            "refused: a list of 2 numbers is too short",
            "refused: the value is a list, not an object",
            "refused: there is no value",
            "refused: the text: this is not JSON",
            "slows the game to 0.5",
            "teleports the skater to x 0, z 0",
            "teleports the skater to x 120, z -36",
            "sounds assets/cheer.wav",
            "stunts.yaml gives the same trace");
    assertThat(project.filesIn(Project.ZIP)).contains("assets/cheer.wav", "assets/badge.png");

    writePicture(project, "badge.png", 513);
    project.write(ASSETS + "spots.json", "[\n  1,\n]");
    project.write(ASSETS + "cheer.png", "GIF89a");
    project.write(ASSETS + "music/song.mp3", "ID3");
    project.write(ASSETS + "music/long.wav", "ID3");
    assertThat(project.maven("compile").fails())
        .contains(
            "badge.png: it is 513 x 1 pixels",
            "spots.json: this is not JSON as the game reads it, on line 3",
            "cheer.png: this is no PNG or JPEG",
            "would both be Assets.CHEER",
            "song.mp3: the game plays only WAV",
            "long.wav: this is no WAV");
  }

  private static void writePicture(Project project, String name, int width) throws IOException {
    BufferedImage picture = new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB);
    ImageIO.write(picture, "png", project.path(ASSETS + name).toFile());
  }
}
