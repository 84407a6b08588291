package dev.kickturn.benchmarks;

import dev.kickturn.internal.Limits;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipsSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A plugin of many annotated classes, laid out as Maven hands it to javac: its clips are staged and
 * {@code Clips} is a source. Each class takes two capabilities and has two or three handlers. Every
 * fifth brings a clip, and replaces a trick with it for as long as the game's limit allows.
 */
record LargePlugin(Path clips, List<Path> sources) {
  static final String PACKAGE = "com.example";

  private static final int CLASSES_A_CLIP = 5;
  private static final int FRAMES = 24;
  private static final int KEYS = 12;
  private static final List<String> TRICKS =
      List.of(
          "OLLIE",
          "KICKFLIP",
          "HEELFLIP",
          "POP_SHUVIT",
          "FS_POP_SHUVIT",
          "VARIAL_KICKFLIP",
          "VARIAL_HEELFLIP",
          "TRE_FLIP",
          "HARDFLIP",
          "INWARD_HEELFLIP",
          "LASER_FLIP",
          "BS_IMPOSSIBLE",
          "FS_IMPOSSIBLE",
          "NOLLIE",
          "NOLLIE_KICKFLIP",
          "NOLLIE_HEELFLIP");

  /** The classes take these in turn. */
  private static final List<String> HANDLERS =
      List.of(
          """
          @OnTick void watch(Tick tick) {
            clock = animation.playing() ? 0 : clock + tick.seconds();
          }
          @OnKey("F{key}") void play() {
            Outcome outcome = animation.play(Clips.MOVE_{clip});
            if (!outcome.ok()) log.warn(outcome.why());
          }
          """,
          """
          @OnLoad void load(Storage storage) {
            count = (int) storage.getNumber("count{number}", 0);
          }
          @On void landed(TrickLanded trick, Hud hud) {
            if (++count % 10 == 0) hud.toast(count + " tricks landed");
          }
          @OnUnload void save(Storage storage) {
            storage.set("count{number}", count);
          }
          """,
          """
          @Every(seconds = 5) void fidget() {
            if (!animation.playing() && ++count > 2) animation.play(Clips.MOVE_{clip});
          }
          @On void bailed(Bail bail) {
            animation.stop();
            log.info("bailed after " + count + " fidgets");
            count = 0;
          }
          """);

  static LargePlugin write(Path root, int classes) throws IOException {
    Path clips = root.resolve("clips");
    ClipFiles.write(clips, classes / CLASSES_A_CLIP, FRAMES);
    Path folder = Files.createDirectories(root.resolve("src"));
    List<Path> sources = new ArrayList<>();
    String constants = ClipsSource.of(PACKAGE, ClipFolder.scan(clips), "").text();
    sources.add(Files.writeString(folder.resolve("Clips.java"), constants));
    String template = Subject.text("Feature.template");
    for (int number = 0; number < classes; number++) {
      String text =
          template
              .replace("{replacement}", replacement(number))
              .replace("{handlers}", HANDLERS.get(number % HANDLERS.size()))
              .replace("{number}", Integer.toString(number))
              .replace("{key}", Integer.toString(1 + number / HANDLERS.size() % KEYS))
              .replace("{clip}", Integer.toString(number / CLASSES_A_CLIP));
      sources.add(Files.writeString(folder.resolve("Feature" + number + ".java"), text));
    }
    return new LargePlugin(clips, sources);
  }

  private static String replacement(int number) {
    int index = number / CLASSES_A_CLIP;
    if (number % CLASSES_A_CLIP != 0 || index >= Limits.REPLACEMENTS) {
      return "";
    }
    return "@ReplacesTrick(trick = Tricks.%s, pop = Pop.%s, clip = Clips.Path.MOVE_{clip})"
        .formatted(TRICKS.get(index % TRICKS.size()), index < TRICKS.size() ? "ANY" : "HIGH");
  }
}
