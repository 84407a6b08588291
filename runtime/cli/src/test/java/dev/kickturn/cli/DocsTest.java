package dev.kickturn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.calls.Game;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Runs the commands that the manual shows, read from its pages. */
class DocsTest {
  private static final String COMMAND = "(?m)(?<=^    kickturn |`kickturn )\\w+ [^`\\r\\n]+";
  private static final String ROW = "(?m)(?<=^\\| `)[a-z]+ [A-Z][^`]+";
  private static final String YAML = "(?s)(?<=```yaml).*?(?=```)";

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Pose pose = SkaterRig.skeleton().restPose();
    pose.set(60, Transform.of(Rotation.IDENTITY, new Vector3(0.03, 0, 0)));
    byte[] recording = FasWriter.write(FasContent.of(Motion.builder().add(0, pose).build()));
    Files.write(folder.resolve("recording.fas"), recording);
    Files.write(folder.resolve("spin.fas"), recording);
    Files.writeString(folder.resolve("spin.clip.yaml"), find("recipes", YAML).get(0));
    Files.writeString(folder.resolve("line.yaml"), find("scenarios", YAML).get(0));
    Files.write(folder.resolve("knight.glb"), knight());
    Files.copy(
        Path.of("../authoring/src/test/resources/motion/turn.fbx"), folder.resolve("dancing.fbx"));
    KickturnTest.writeJar(folder.resolve("plugin.jar"), "quiet", Quiet.class, recording, recording);
  }

  /** A plugin that does nothing. */
  public static final class Quiet implements PluginEntry {
    @Override
    public void start(Game game) {}
  }

  @Test
  void theRecipesPageBakesAndPreviewsItsTrick() throws IOException {
    find("recipes", COMMAND).forEach(this::run);

    assertThat(clip("spin.fas").header().landing()).isEqualTo(0.8f);
    assertThat(folder.resolve("spin.html")).exists();
  }

  @Test
  void theImportingPageImportsOverARigAndTrimsASession() throws IOException {
    Files.writeString(
        folder.resolve("session.bvh"),
        "HIERARCHY ROOT Hips { OFFSET 0 0 0 CHANNELS 1 Yposition JOINT Head { OFFSET 0 1 0 } }\n"
            + "MOTION\nFrames: 1201\nFrame Time: 0.5\n"
            + "1\n".repeat(802)
            + "2\n"
            + "1\n".repeat(398));

    find("importing", COMMAND).forEach(this::run);

    assertThat(clip("cheer.fas").isMadeUp()).isFalse();
    assertThat(folder.resolve("cheer.html")).exists();
    assertThat(clip("jump.fas").duration()).isEqualTo(2.5f);
    assertThat(clip("jump.fas").header().takeoff()).isEqualTo(0.5f);
  }

  @Test
  void thePreviewPageWritesItsThreePages() throws IOException {
    find("preview", COMMAND).forEach(this::run);

    assertThat(List.of("spin.html", "plugin.html", "line.html"))
        .allSatisfy(page -> assertThat(folder.resolve(page)).isNotEmptyFile());
  }

  @Test
  void theCommandLinePagesFirstCommandsRun() throws IOException {
    assertThat(find("command-line", COMMAND)).hasSize(2).allSatisfy(this::run);
  }

  @Test
  void theTableHasEveryCommandAndEachRunsAsItIsShown() throws IOException {
    List<String> rows = find("command-line", ROW);

    assertThat(rows.stream().map(row -> row.substring(0, row.indexOf(' '))))
        .containsExactlyInAnyOrderElementsOf(
            new CommandLine(Kickturn.class).getSubcommands().keySet());
    for (String row : rows) {
      if (row.startsWith("dev")) {
        continue; // It runs until it is stopped, and has a test of its own.
      }
      String file = row.startsWith("import") ? "knight.glb" : "spin.clip.yaml";
      run(
          row.replaceAll("[\\[\\]]", "")
              .replace("--scenario FILE", "--scenario line.yaml")
              .replaceAll("--(\\w+) FILE", "--$1 $1.out")
              .replace("COMMAND", "import")
              .replace("FILE", file));
    }
  }

  private void run(String command) {
    String[] arguments =
        Arrays.stream(command.replace("...", "").replace("PLUGIN", "plugin.jar").split(" ", -1))
            .map(word -> word.matches(".*\\.[a-z]+") ? folder.resolve(word).toString() : word)
            .toArray(String[]::new);
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text, true);

    int status = Kickturn.run(out, out, arguments);

    assertThat(status).as("%s%n%s", command, text).isZero();
  }

  private FasFile clip(String name) {
    return FasFile.read(name, folder.resolve(name));
  }

  private static List<String> find(String page, String pattern) throws IOException {
    String text = Files.readString(Path.of("../../docs", page + ".md"));
    return Pattern.compile(pattern).matcher(text).results().map(it -> it.group()).toList();
  }

  /** Hips and a head, in one pose whose numbers are all zero. */
  private static byte[] knight() {
    byte[] json =
        """
        {"asset": {"version": "2.0"},
         "nodes": [{"name": "Hips", "children": [1]}, {"name": "Head", "translation": [0, 1, 0]}],
         "animations": [{"name": "Cheer", "samplers": [{"input": 0, "output": 1}],
           "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
         "accessors": [{"componentType": 5126, "count": 1, "type": "SCALAR"},
           {"componentType": 5126, "count": 1, "type": "VEC3"}]}
        """
            .getBytes(UTF_8);
    ByteBuffer glb = ByteBuffer.allocate(20 + json.length).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
    return glb.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json).array();
  }
}
