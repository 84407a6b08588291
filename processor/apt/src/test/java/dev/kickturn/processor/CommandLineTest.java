package dev.kickturn.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestReader;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipsSource;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles on disk, with the processor found through its service file. */
class CommandLineTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  @TempDir Path dir;
  private Path out;
  private Path pack;
  private Path ticks;
  private Path score;
  private String processorPath = CLASS_PATH;

  @BeforeEach
  void writePlugin() {
    out = dir.resolve("out");
    TestClips.write(dir, "clips/my set/big flip.fas", TestClips.trick());
    pack =
        source(
            "Pack",
            """
            @SuppressWarnings("UnknownTrick")
            @ReplacesTrick(trick = "ollie", clip = "clips/my set/big flip.fas", speed = 2)
            @ReplacesTrick(trick = "mine", clip = "clips/my set/big flip.fas", pop = Pop.LOW)
            class Pack { static class Keys { @OnKey("F1") void key(Score score) {} } }
            """);
    ticks =
        source(
            "Ticks",
            """
            class Ticks {
              @OnTick void b(Log log) { log.info("b"); }
              @OnTick void c(Log log, Score score) { log.info("c"); }
              @OnTick void a(Log log) { log.info("a"); }
            }
            """);
    score = source("Score", "class Score {}");
  }

  @Test
  void theOutputFolderIsAWholePluginAndLintHasNothingToSay() throws IOException {
    assertThat(javac(CLASS_PATH, "-Xlint:all,-path", pack, ticks, score)).isEmpty();

    assertThat(out.resolve("clips/my set/big flip.fas")).hasBinaryContent(TestClips.trick());
    assertThat(tick()).containsExactly("a", "b", "c");
  }

  @Test
  void ecjWritesTheSamePluginAsJavac() throws IOException {
    javac(CLASS_PATH, "-g", pack, ticks, score);
    String manifest = Files.readString(out.resolve("plugin.yaml"));
    String binder = Files.readString(out.resolve("com/example/KickturnBinder.java"));
    out = Files.createDirectory(dir.resolve("ecj"));

    StringWriter said = new StringWriter();
    String[] arguments = arguments(CLASS_PATH, "-17", score, ticks, pack);
    boolean passed =
        BatchCompiler.compile(arguments, new PrintWriter(said), new PrintWriter(said), null);

    assertThat(passed).as(said.toString()).isTrue();
    assertThat(out.resolve("plugin.yaml")).content(UTF_8).isEqualTo(manifest);
    assertThat(out.resolve("com/example/KickturnBinder.java")).hasContent(binder);
    assertThat(tick()).containsExactly("a", "b", "c");
  }

  /** In a process of its own, since this one has loaded the processor from another path. */
  @Test
  void aProcessorAfterOursContributesEvenWhereAllAnnotationsAreOurs() throws Exception {
    String service = "other/META-INF/services/javax.annotation.processing.Processor";
    TestClips.write(dir, service, RoundsTest.Discovered.class.getName().getBytes(UTF_8));
    processorPath += File.pathSeparator + dir.resolve("other");

    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "javac").toString());
    command.addAll(List.of(arguments(CLASS_PATH, "-Xlint:processing", ticks, score)));
    Process javac = new ProcessBuilder(command).redirectErrorStream(true).start();

    String said = new String(javac.getInputStream().readAllBytes(), UTF_8);
    assertThat(javac.waitFor()).as(said).isZero();
    assertThat(said).doesNotContain("warning");
    assertThat(manifest().handlers())
        .extracting(Manifest.Handler::type)
        .contains("com.example.Made");
  }

  @Test
  void theOrderOfSourcesAndTheOutputFolderChangeNothing() throws IOException {
    javac(CLASS_PATH, "-g", pack, ticks, score);
    Path first = out;
    out = dir.resolve("elsewhere");
    javac(CLASS_PATH, "-g", score, ticks, pack);

    for (String file : List.of("plugin.yaml", "com/example/KickturnEntry.class")) {
      assertThat(out.resolve(file)).hasSameBinaryContentAs(first.resolve(file));
    }
    assertThat(out.resolve("plugin.yaml")).content(UTF_8).doesNotContain(dir.toString());
  }

  @Test
  void recompilingOneClassKeepsTheOthersAndTheirSuppressions() throws IOException {
    javac(CLASS_PATH, "-g", pack, ticks, score);
    source("Ticks", "class Ticks { @OnTick void d(Log log, Score s) { log.info(\"d\"); } }");

    assertThat(javac(withOutput(), "-g", ticks)).isEmpty();

    assertThat(manifest().replacements()).hasSize(2);
    assertThat(manifest().handlers()).extracting(Manifest.Handler::method).containsOnly("key", "d");
    assertThat(tick()).containsExactly("d");
  }

  @Test
  void aClassThatIsGoneOrHasLostItsAnnotationsLeavesNoTrace() throws IOException {
    javac(CLASS_PATH, "-g", pack, ticks, score);
    Files.delete(out.resolve("com/example/Ticks.class"));
    source("Pack", "class Pack { @OnLoad void load() {} static class Keys {} }");

    assertThat(javac(withOutput(), "-g", pack)).isEmpty();

    assertThat(out.resolve("plugin.yaml")).content(UTF_8).doesNotContain("Ticks", "Keys", "ollie");
    assertThat(tick()).isEmpty();
  }

  @Test
  void classesThatCannotBeKeptAreNamed() {
    javac(CLASS_PATH, "-g", pack, ticks, score);

    assertThat(javac(CLASS_PATH, "-g", ticks, score))
        .contains(
            "[DroppedClass] com.example.Pack was", "[DroppedClass] com.example.Pack.Keys was");
  }

  @Test
  void anEarlierManifestThatCannotBeReadIsAWarning() throws IOException {
    TestClips.write(out, "plugin.yaml", "name: other".getBytes(UTF_8));

    assertThat(javac(CLASS_PATH, "-g", ticks, score)).contains("warning: [DroppedClass]");
    assertThat(manifest().handlers()).hasSize(3);
  }

  @Test
  void aPluginWithErrorsGetsNoEntryManifestOrClips() {
    source("Score", "class Score { Score(int best) {} }");

    assertThat(javac(CLASS_PATH, "-g", pack, ticks, score)).contains("[BadParameter]");
    assertThat(out.resolve("plugin.yaml")).doesNotExist();
    assertThat(out.resolve("com/example/KickturnEntry.java")).doesNotExist();
    assertThat(out.resolve("clips")).doesNotExist();
  }

  @Test
  void clipsThatLieInTheOutputAlreadyAreLeftWhole() {
    out = dir;

    assertThat(javac(CLASS_PATH, "-g", pack, score)).isEmpty();
    assertThat(dir.resolve("clips/my set/big flip.fas")).hasBinaryContent(TestClips.trick());
  }

  @Test
  void aProcessorNamedBesideOursContributesWhenClipsAreStaged() throws IOException {
    String both = KickturnProcessor.class.getName() + "," + RoundsTest.Discovered.class.getName();

    assertThat(javacAfterStaging("-processor", both)).isZero();
    assertThat(manifest().handlers())
        .extracting(Manifest.Handler::type)
        .contains("com.example.Made");
  }

  private int javacAfterStaging(String... options) {
    String clips = ClipsSource.of("com.example", ClipFolder.scan(dir.resolve("clips")), "").text();
    Path staged = TestClips.write(dir, "src/Clips.java", clips.getBytes(UTF_8));
    List<String> all = new ArrayList<>(List.of(options));
    all.addAll(List.of(arguments(CLASS_PATH, "-g", staged, ticks, score)));
    return ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(System.out, System.err, all.toArray(String[]::new));
  }

  @Test
  void aloneOnThePathTheProcessorBuildsAPluginWhoseClipsAreStaged() throws IOException {
    assertThat(javacAfterStaging()).isZero();

    assertThat(tick()).containsExactly("a", "b", "c");
  }

  @Test
  void aClipThatCannotBeCopiedIsAnErrorAndLeavesNoManifest() {
    TestClips.write(out, "clips", new byte[0]);

    assertThat(javac(CLASS_PATH, "-g", pack, score))
        .contains("error: [CannotWrite] clips/my set/big flip.fas");
    assertThat(out.resolve("plugin.yaml")).doesNotExist();
  }

  private Path source(String name, String body) {
    String text = Project.unit("com.example." + name, body);
    return TestClips.write(dir, "src/" + name + ".java", text.getBytes(UTF_8));
  }

  private String withOutput() {
    return out + File.pathSeparator + CLASS_PATH;
  }

  private String javac(String classPath, String option, Path... sources) {
    StringWriter said = new StringWriter();
    PrintWriter writer = new PrintWriter(said, true);
    ToolProvider.findFirst("javac")
        .orElseThrow()
        .run(writer, writer, arguments(classPath, option, sources));
    return said.toString();
  }

  private String[] arguments(String classPath, String option, Path... sources) {
    List<String> arguments = new ArrayList<>(List.of(option, "-d", out.toString()));
    arguments.addAll(
        List.of("-s", out.toString(), "-cp", classPath, "-processorpath", processorPath));
    arguments.add("-Akickturn.package=com.example");
    arguments.add("-Akickturn.clips=" + dir.resolve("clips"));
    List.of(sources).forEach(source -> arguments.add(source.toString()));
    return arguments.toArray(String[]::new);
  }

  private Manifest manifest() throws IOException {
    return ManifestReader.read("plugin.yaml", Files.readAllBytes(out.resolve("plugin.yaml")));
  }

  private List<String> tick() throws IOException {
    URL[] path = {out.toUri().toURL()};
    try (URLClassLoader classes = new URLClassLoader(path, getClass().getClassLoader())) {
      return RecordedGame.start(classes).tick(1);
    }
  }
}
