package dev.kickturn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasWriter;
import dev.kickturn.formats.internal.Hashes;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.internal.PluginEntry;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.packaging.internal.ReproducibleZip;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KickturnTest {
  @TempDir Path folder;
  private byte[] clip;
  private String output;

  /** Counts its loads in a static, and throws when F5 is pressed. */
  public static final class Entry implements PluginEntry {
    private static int loads;

    @Override
    public void start(Game game) {
      game.log("load " + ++loads, null);
      game.bind("boom", "F5");
      game.onAction(
          action -> {
            throw new IllegalStateException(action);
          });
    }
  }

  @BeforeEach
  void writeFiles() throws IOException {
    Pose end = new Pose(8);
    end.set(7, Transform.of(new Rotation(0, 1, 0, 0), new Vector3(4, 0, 0)));
    Motion motion = Motion.builder().add(0, new Pose(8)).add(2, end).build();
    clip = FasWriter.write(FasContent.of(motion).withMarks(0.1, -1));
    Files.write(folder.resolve("a.fas"), clip);
    Files.write(folder.resolve("cut.fas"), Arrays.copyOf(clip, 100));
    Files.writeString(folder.resolve("calm.yaml"), "seconds: 1\nevents: [{at: 0.5, reload: one}]");
    Files.writeString(folder.resolve("key.yaml"), "seconds: 1\nevents: [{at: 0.5, press: F5}]");
    writeJar("one", clip);
    writeJar("two", clip);
  }

  @Test
  void bakeWritesAClipButNeverOverASource() throws IOException {
    Files.writeString(folder.resolve("slow.clip.yaml"), "source: a.fas\nspeed: 0.5");

    assertThat(kickturn("bake slow.clip.yaml -o slow.fas")).isZero();
    assertThat(output).endsWith("slow.fas: 4 s, 8 joints.");
    assertThat(kickturn("bake slow.clip.yaml -o a.fas")).isEqualTo(1);
    assertThat(folder.resolve("a.fas")).hasBinaryContent(clip);
  }

  @Test
  void aRecipeIsCheckedAndPreviewedLikeAClipButNotOverItsSource() throws IOException {
    Files.writeString(
        folder.resolve("nod.clip.yaml"), "source: a.fas\nkeys: {Head: [{at: 1, pitch: 9}]}");
    Files.writeString(folder.resolve("bad.clip.yaml"), "source: a.fas\nsped: 2");

    assertThat(kickturn("check nod.clip.yaml bad.clip.yaml")).isEqualTo(1);
    assertThat(output)
        .contains(
            "nod.clip.yaml: this clip suits only the simulator", "bad.clip.yaml:2: unknown key")
        .endsWith("2 files checked, 1 at fault.");
    assertThat(kickturn("preview nod.clip.yaml -o p.html")).isZero();
    assertThat(folder.resolve("p.html")).content(UTF_8).contains("\"title\":\"nod.clip.yaml\"");
    assertThat(kickturn("preview nod.clip.yaml -o a.fas")).isEqualTo(1);
    assertThat(folder.resolve("a.fas")).hasBinaryContent(clip);
  }

  @Test
  void checkWarnsOfAStudioClipsEdits() throws IOException {
    Files.write(folder.resolve("b.clip"), clip);
    Files.writeString(
        folder.resolve("b.json"), "{\"format\": \"fourth-animation-studio\", \"keys\": [{}]}");

    assertThat(kickturn("check b.clip")).isZero();
    assertThat(output).contains("the edits in \"b.json\" are not in the clip");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "preview A.mod -o A.mod/",
        "run A.mod --scenario still.yaml --report A.mod/",
        "run A.mod --scenario still.yaml --trace A.mod/"
      })
  void inAPluginsFolderOnlyAnEarlierOutputIsReplaced(String call) throws IOException {
    Files.writeString(folder.resolve("still.yaml"), "seconds: 0.1");
    Path mod = Files.createDirectory(folder.resolve("A.mod"));
    Files.write(mod.resolve(GameManifest.FILE_NAME), new GameManifest("a.lua", List.of()).write());
    Files.writeString(mod.resolve("a.lua"), "print(1)");

    assertThat(kickturn(call + "a.lua")).isEqualTo(1);
    assertThat(mod.resolve("a.lua")).hasContent("print(1)");
    assertThat(kickturn(call + "out")).isZero();
    assertThat(kickturn(call + "out")).isZero();
  }

  @Test
  void checkPrintsEveryFaultWithItsFilesName() {
    assertThat(kickturn("check cut.fas a.fas none.fas one.jar")).isEqualTo(1);
    assertThat(output)
        .contains("cut.fas: wrong size", "none.fas: there is no such file")
        .endsWith("4 files checked, 2 at fault.");
  }

  @Test
  void checkFindsAClipThatChangedInAPackage() throws IOException {
    byte[] changed = clip.clone();
    changed[12] ^= 1;
    writeJar("one", changed);

    assertThat(kickturn("check one.jar")).isEqualTo(1);
    assertThat(output).contains("one.jar/clips/a.fas: it has changed");
  }

  @Test
  void infoPrintsTheFactsAsJson() throws IOException {
    assertThat(kickturn("info a.fas --json")).isZero();

    JsonNode info = new ObjectMapper().readTree(output);
    assertThat(info.get("joints").intValue()).isEqualTo(8);
    assertThat(info.get("frames").intValue()).isEqualTo(2);
    assertThat(info.get("duration").doubleValue()).isEqualTo(2);
    assertThat(info.get("takeoff").doubleValue()).isEqualTo(0.1);
    assertThat(info.get("landing").doubleValue()).isEqualTo(-1);
    assertThat(info.get("board").booleanValue()).isFalse();
    assertThat(info.get("poseBytes").intValue()).isEqualTo(40 * 2 * 8);
  }

  @Test
  void samplePrintsTenNumbersInTheFilesOrder() {
    assertThat(kickturn("sample a.fas --joint Hips --at 1")).isZero();
    assertThat(output)
        .isEqualTo(
            "1.000000 1.000000 1.000000 0.000000 0.707107 0.000000 0.707107 2.000000 0.000000 0.000000");
  }

  @Test
  void eachLoadOfEachJarHasItsOwnStatics() {
    assertThat(kickturn("run one.jar two.jar --scenario calm.yaml --trace out/t.jsonl")).isZero();
    assertThat(output.lines().filter(line -> line.endsWith("logs: load 1"))).hasSize(3);
    assertThat(folder.resolve("out/t.jsonl")).content(UTF_8).hasLineCount(60);
  }

  @Test
  void runTakesJarsZipsAndModFoldersTogether() throws IOException {
    byte[] manifest = new GameManifest("main.lua", List.of()).write();
    byte[] source = "print('from Luau') reskate.package.variants()".getBytes(UTF_8);
    ReproducibleZip.write(
        folder.resolve("A-zip-1.0.0.zip"),
        Map.of(GameManifest.FILE_NAME, manifest, "main.lua", source));
    Path mod = Files.createDirectory(folder.resolve("A.folder"));
    Files.write(mod.resolve(GameManifest.FILE_NAME), manifest);
    Files.write(mod.resolve("main.lua"), source);

    assertThat(kickturn("run one.jar A-zip-1.0.0.zip A.folder --scenario calm.yaml")).isZero();
    assertThat(output)
        .containsPattern("T-one +logs: load 1")
        .containsPattern("A-zip +logs: from Luau")
        .containsPattern("A.folder +logs: from Luau")
        .containsOnlyOnce("A-zip uses reskate.package.variants, which is not simulated.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          main.lua | x = = 1 | 'api': 1                        | 1 | main.lua:1: Expected
          main.txt | x = 1   | 'api': 1                        | 1 | must end in .lua or .luau
          main.lua | x = 1   | 'side': 'clint'                 | 1 | Did you mean "client"?
          main.lua | x = 1   | 'domains': ['a.example']        | 1 | needs the permission "net.http"
          main.lua | x = 1   | 'permissions': ['effects.game'] | 1 | needs "effects" too
          main.lua | error() | 'permissions': ['effects']      | 0 | warning: older builds refuse
          """,
      quoteCharacter = '`')
  void checkFindsWhatTheGameWouldRefuseOfAPluginInLuauAndRunsNothing(
      String entry, String source, String more, int status, String said) throws IOException {
    Path mod = Files.createDirectory(folder.resolve("A.mine"));
    String manifest =
        "{'entry': '%s', %s%s}".formatted(entry, more.contains("api") ? "" : "'api': 1, ", more);
    Files.writeString(mod.resolve(GameManifest.FILE_NAME), manifest.replace('\'', '"'));
    Files.writeString(mod.resolve(entry), source);

    assertThat(kickturn("check A.mine")).isEqualTo(status);
    assertThat(output).contains(said);
  }

  @Test
  void classesInAZipNeverRun() throws IOException {
    Files.copy(folder.resolve("one.jar"), folder.resolve("one.zip"));

    assertThat(kickturn("run one.zip --scenario calm.yaml")).isEqualTo(1);
    assertThat(output).contains("it has no reskate-plugin.json");
  }

  @Test
  void anUncaughtErrorIsShownWithItsLineAndFailsTheRun() {
    assertThat(kickturn("run one.jar --scenario key.yaml")).isEqualTo(1);
    assertThat(output)
        .containsPattern(
            "fails in an action handler: java.lang.IllegalStateException: boom"
                + " \\(KickturnTest.java:\\d+\\)");
  }

  @Test
  void previewTakesAClipOrAPluginAndRunsNoCode() {
    assertThat(kickturn("preview a.fas -o out/clip.html")).isZero();
    assertThat(folder.resolve("out/clip.html")).content(UTF_8).contains("\"title\":\"a.fas\"");

    assertThat(kickturn("preview one.jar -o plugin.html")).isZero();
    assertThat(folder.resolve("plugin.html"))
        .content(UTF_8)
        .contains("clips/a.fas")
        .doesNotContain("load 1");
  }

  @Test
  void aRunThatFailsStillLeavesItsReportAndTrace() {
    assertThat(kickturn("run one.jar --scenario key.yaml --report r.html --trace t.jsonl"))
        .isEqualTo(1);
    assertThat(folder.resolve("r.html")).content(UTF_8).contains("IllegalStateException: boom");
    assertThat(folder.resolve("t.jsonl")).content(UTF_8).hasLineCount(60);
  }

  @ParameterizedTest
  @CsvSource({
    "'',                                   2, Missing required subcommand",
    "chek a.fas,                           2, Did you mean",
    "check,                                2, Missing required parameter",
    "sample a.fas --joint knee --at 0,     2, --joint must be",
    "sample a.fas --joint 7 --at NaN,      2, is not a number",
    "run one.jar,                          2, --scenario",
    "sample a.fas --joint 8 --at 0,        1, it has joints 0 to 7",
    "sample a.fas --joint board --at 0,    1, it has no board",
    "info cut.fas,                         1, cut.fas: wrong size",
    "run a.fas --scenario calm.yaml,       1, a.fas: not a plugin",
    "run none.jar --scenario calm.yaml,    1, none.jar: there is no such file",
    "run one.jar --scenario none.yaml,     1, none.yaml: there is no such file",
    "run one.jar --scenario calm.yaml --trace one.jar, 1, would overwrite",
    "run one.jar --scenario calm.yaml --report calm.yaml, 1, would overwrite",
    "run one.jar --scenario calm.yaml --report t.x --trace t.x, 1, would overwrite",
    "preview a.fas,                        2, --output",
    "preview a.fas -o a.fas,               1, would overwrite",
    "preview a.fas -o cut.fas/p.html,      1, is a file",
    "run one.jar --scenario calm.yaml --report ., 1, this is a folder",
    "preview a.bvh -o p.html,              1, kickturn import",
    "bake calm.yaml -o key.yaml,           2, must end in .fas",
    "help chek,                            2, Unknown subcommand",
    "preview cut.fas -o p.html,            1, cut.fas: wrong size",
  })
  void aMistakeGetsItsStatusAndNoStackTrace(String call, int status, String message) {
    assertThat(kickturn(call)).isEqualTo(status);
    assertThat(output).contains(message).doesNotContain("\tat ");
  }

  /** Each word with a dot is a file in the test's folder. */
  private int kickturn(String call) {
    StringWriter text = new StringWriter();
    PrintWriter writer = new PrintWriter(text, true);
    String[] arguments =
        Arrays.stream(call.split(" ", -1))
            .filter(word -> !word.isEmpty())
            .map(word -> word.contains(".") ? folder.resolve(word).toString() : word)
            .toArray(String[]::new);
    int status = Kickturn.run(writer, writer, arguments);
    output = text.toString().strip();
    return status;
  }

  private void writeJar(String name, byte[] packagedClip) throws IOException {
    writeJar(folder.resolve(name + ".jar"), name, Entry.class, clip, packagedClip);
  }

  static void writeJar(Path jar, String name, Class<?> type, byte[] clip, byte[] packagedClip)
      throws IOException {
    String entry = type.getName().replace('.', '/') + ".class";
    String manifest =
        """
        {format: 1, owner: T, name: %s, version: 1.0.0, entry: "%s", permissions: [{name: input}],
         clips: [{path: clips/a.fas, sha256: "%s", poseBytes: 640}]}
        """
            .formatted(name, type.getName(), Hashes.sha256(clip));
    try (InputStream in = type.getResourceAsStream("/" + entry)) {
      ReproducibleZip.write(
          jar,
          Map.of(
              "plugin.yaml",
              manifest.getBytes(UTF_8),
              "clips/a.fas",
              packagedClip,
              entry,
              in.readAllBytes()));
    }
  }
}
