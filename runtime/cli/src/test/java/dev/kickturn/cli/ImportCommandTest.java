package dev.kickturn.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportCommandTest {
  private static final String HOP =
      """
      HIERARCHY
      ROOT body { OFFSET 0 0 0 CHANNELS 1 Yposition
        JOINT Head { OFFSET 0 0.6 0 CHANNELS 0 } }
      MOTION
      Frames: 5
      Frame Time: 0.25
      1
      1
      1.5
      1
      1
      """;

  @TempDir Path folder;
  private byte[] old;
  private String output;

  @BeforeEach
  void writeFiles() throws IOException {
    old = FasWriter.write(FasContent.of(Motion.builder().add(0, new Pose(395)).build()));
    Files.write(folder.resolve("old.fas"), old);
    Files.writeString(folder.resolve("hop.bvh"), HOP);
    Files.writeString(folder.resolve("cut.bvh"), HOP.replace("Frames: 5", "Frames: 6"));
    Files.writeString(folder.resolve("map.yaml"), "Hips: body\n");
  }

  @Test
  void itWritesTheClipAndSaysWhatItFound() {
    assertThat(run("hop.bvh -o new.fas --joints map.yaml --find-marks --up y")).isZero();

    FasFile clip = FasFile.read("new.fas", folder.resolve("new.fas"));
    assertThat(clip.header().takeoff()).isEqualTo(0.25f);
    assertThat(clip.header().landing()).isEqualTo(0.75f);
    assertThat(output).contains("<- \"body\"", "not matched", "suits only the simulator", "Wrote ");
  }

  @Test
  void aTrimKeepsOnlyItsPart() {
    assertThat(run("--trim 0 75e-2 hop.bvh -o new.fas --joints map.yaml")).isZero();

    assertThat(FasFile.read("new.fas", folder.resolve("new.fas")).duration()).isEqualTo(0.75f);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          cut.bvh -o old.fas               | 1 | cut.bvh:11: the file ends after 5 frames
          cut.bvh -o new.fas               | 1 | cut.bvh:11:
          lost.glb -o new.fas              | 1 | there is no such file
          old.fas -o old.fas               | 1 | would overwrite
          hop.bvh -o hop.bvh               | 2 | must end in .fas
          hop.bvh -o old.fas --rig old.fas --joints map.yaml | 1 | would overwrite
          hop.bvh -o cut.bvh               | 2 | must end in .fas
          hop.bvh -o new.fas --rate 120    | 2 | from 1 to 60
          hop.bvh -o new.fas --rate 2,5    | 2 | "2,5" is not a number
          hop.bvh -o new.fas --trim 1 0    | 2 | the earlier one first
          hop.bvh -o new.fas --trim 0 2 --joints map.yaml | 1 | it lasts only 1 s
          a.clip.yaml -o new.fas           | 1 | this is a recipe, so bake it
          hop.bvh -o new.fas --up x        | 2 | must be Y or Z
          """)
  void aRefusalChangesNoFile(String call, int status, String cause) throws IOException {
    assertThat(run(call)).isEqualTo(status);

    assertThat(output).contains(cause).doesNotContain("Exception");
    assertThat(folder.resolve("old.fas")).hasBinaryContent(old);
    assertThat(folder.resolve("hop.bvh")).hasContent(HOP);
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).hasSize(4);
    }
  }

  private int run(String call) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text, true);
    String[] arguments =
        Arrays.stream(("import " + call).split(" ", -1))
            .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
            .toArray(String[]::new);
    int status = Kickturn.run(out, out, arguments);
    output = text.toString();
    return status;
  }
}
