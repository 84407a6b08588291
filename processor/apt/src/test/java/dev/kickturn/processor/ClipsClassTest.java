package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.PackagedClip;
import dev.kickturn.formats.fas.FasWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClipsClassTest extends ProjectTest {
  private static PackagedClip constant(Result result, String name) throws Exception {
    return (PackagedClip) result.classes().loadClass("com.example.Clips").getField(name).get(null);
  }

  @Test
  void aConstantCarriesItsFilesFacts() throws Exception {
    project.clip("kick.fas").withHandler();
    project.clip(
        "idle.fas", FasWriter.write(TestClips.still(9, 1).withBoard(TestClips.still(1, 1).body())));
    Result result = project.compile().clean();

    PackagedClip kick = constant(result, "KICK");
    assertThat(kick.name()).isEqualTo("clips/kick.fas");
    assertThat(kick.duration()).isEqualTo(0.55);
    assertThat(kick.frames()).isEqualTo(12);
    assertThat(kick.joints()).isEqualTo(8);
    assertThat(kick.takeoff()).hasValue(0.1);
    assertThat(kick.landing()).hasValue(0.45);
    assertThat(kick.hasBoard()).isFalse();
    PackagedClip idle = constant(result, "IDLE");
    assertThat(idle.takeoff()).isEmpty();
    assertThat(idle.landing()).isEmpty();
    assertThat(idle.hasBoard()).isTrue();
    assertThat(result.source("com.example.Clips"))
        .contains("0.55 s, 12 frames of 8 joints, takeoff at 0.1 s, landing at 0.45 s, no board");
  }

  @Test
  void aListHoldsItsFolderAndSubfoldersSortedByPath() {
    project.clip("z.fas").clip("emotes/wave.fas").clip("emotes/old/bow.fas").clip("a.fas");

    RecordedGame game =
        compile(
                """
                class Main {
                  @OnLoad void list(Log log) {
                    log.info(Clips.all().toString());
                    log.info(Clips.Emotes.all().toString());
                  }
                }
                """)
            .start();

    assertThat(game.load())
        .containsExactly(
            "[clips/a.fas, clips/emotes/old/bow.fas, clips/emotes/wave.fas, clips/z.fas]",
            "[clips/emotes/old/bow.fas, clips/emotes/wave.fas]");
  }

  @Test
  void everyAwkwardNameGetsItsDocumentedConstant() {
    Map<String, String> constants = new LinkedHashMap<>();
    constants.put("big_kickflip.fas", "BIG_KICKFLIP");
    constants.put("Slow Wave.FAS", "SLOW_WAVE");
    constants.put("bigSpin.v2.clip", "BIG_SPIN_V2");
    constants.put("360flip.fas", "_360FLIP");
    constants.put("class.fas", "CLASS");
    constants.put("R&B @home {$L}.fas", "R_B_HOME_L");
    constants.put("_.fas", "UNNAMED");
    constants.put("a.fas", "A");
    constants.put("a/b.fas", "AFolder.B");
    constants.put("360/b.fas", "_360Folder.B");
    constants.put("&/b.fas", "Unnamed.B");
    constants.put("flip tricks/b.fas", "FlipTricks.B");
    constants.put("path/b.fas", "PathFolder.B");
    constants.put("clips/b.fas", "ClipsFolder.B");
    constants.put("emotes/emotes/b.fas", "Emotes.EmotesFolder.B");
    constants.put("string/b.fas", "String.B");
    constants.put("list/java/b.fas", "List.Java.B");
    constants.put("packaged clip/file clip/b.fas", "PackagedClip.FileClip.B");
    StringBuilder code = new StringBuilder("class Main { @OnLoad void list(Log log) {");
    constants.forEach(
        (file, constant) -> {
          project.clip(file);
          code.append("log.info(Clips.%1$s + \"|\" + Clips.Path.%1$s);".formatted(constant));
        });

    project.staged();

    assertThat(compile(code + "} }").start().load())
        .isEqualTo(constants.keySet().stream().map("clips/%1$s|clips/%1$s"::formatted).toList());
  }

  @Test
  void theProcessorCopiesClipsOnlyWhenItWroteTheirClass() {
    project.clip("emotes/bow.fas").withHandler();
    Project staged = new Project(dir).staged().withHandler();

    assertThat(project.compile().output("clips/emotes/bow.fas")).hasValue(TestClips.trick());
    assertThat(staged.compile().clean().output("clips/emotes/bow.fas")).isEmpty();
  }

  @Test
  void anAuthorsOwnClipsClassIsAnError() {
    project.source("Clips", "class Clips {}").withHandler();

    assertThat(project.compile().said())
        .filteredOn(said -> said.tag().equals("CannotWrite"))
        .singleElement()
        .satisfies(said -> said.says("com.example.Clips", "Rename yours"));
  }
}
