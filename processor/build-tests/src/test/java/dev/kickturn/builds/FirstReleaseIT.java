package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Pop;
import dev.kickturn.formats.internal.manifest.Identity;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestReader;
import dev.kickturn.internal.Labels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What was written for release 0.1.0, and built by it, still works. Those files never change. */
class FirstReleaseIT {
  private static final Path RELEASE = Checkout.RELEASES.resolve("0.1.0");

  private static final String[] WHAT_THE_SCENARIO_SHOWS = {
    "tempo 1.5",
    "entered park",
    "left park",
    "entered street",
    "held true true false 0.5",
    "kept [flag, flips, n, tempo, text]",
    " true 7.0 -1.0",
    "whole 1.0",
    "time 0.25 1.0",
    "page true 2",
    "started",
    "RIDING to AIR",
    "launch OLLIE REGULAR true 3",
    "replaces it with clips/spin.fas",
    "scored Heelflip",
    "every",
    "broken",
    "RIDING to WIPEOUT",
    "throwdown",
    "replaces it with clips/slow.fas",
    "plays clips/moods/happy.fas",
    "recorded",
    "plays clips/moods/happy.fas",
    "plays clips/slow.fas",
    "960 ticks",
    "0 uncaught errors"
  };

  private Project project;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    project = Project.copyOf(RELEASE.resolve("project"), folder);
  }

  @Test
  void itsProjectBuildsAndPlaysAlikeOnBothEngines() throws Exception {
    project.edit("pom.xml", "<version>0.1.0<", "<version>" + Checkout.VERSION + "<");

    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .containsSubsequence(WHAT_THE_SCENARIO_SHOWS)
        .contains("all.yaml gives the same trace", "older: true");
  }

  @ParameterizedTest
  @ValueSource(strings = {"everything-1.0.0.jar", "Example-everything-1.0.0.zip"})
  void itsPackagePassesTheCheckAndPlaysItsScenario(String name) throws Exception {
    String built = RELEASE.resolve(name).toString();

    project.kickturn("check", built).succeeds();
    assertThat(
            project.kickturn("run", built, "--scenario", "src/test/scenarios/all.yaml").succeeds())
        .containsSubsequence(WHAT_THE_SCENARIO_SHOWS);
  }

  @Test
  void itsManifestIsReadWhole() throws IOException {
    Manifest manifest =
        ManifestReader.read("plugin.yaml", Files.readAllBytes(RELEASE.resolve("plugin.yaml")));

    assertThat(manifest.identity())
        .isEqualTo(
            new Identity(
                "Example",
                "everything",
                "1.0.0",
                "Uses every annotation, capability and helper.",
                ""));
    assertThat(manifest.entry()).isEqualTo("com.example.KickturnEntry");
    assertThat(manifest.replacements())
        .containsExactly(
            new Manifest.Replacement(
                "heelflip", Pop.HIGH, "clips/spin.fas", 1.1, "com.example.Declared"));
    assertThat(manifest.clips())
        .extracting(Manifest.ClipEntry::path, Manifest.ClipEntry::poseBytes)
        .containsExactly(
            tuple("clips/moods/happy.fas", 40L * 61 * 8),
            tuple("clips/slow.fas", 40L * 121 * 8),
            tuple("clips/spin.fas", 40L * 61 * 8));
    assertThat(manifest.permissions())
        .contains(
            new Manifest.PermissionUse(
                "storage", List.of("com.example.Calls.keep", "com.example.Declared.declare")));
    assertThat(manifest.handlers())
        .filteredOn(handler -> handler.event().equals("key"))
        .extracting(Manifest.Handler::method, handler -> handler.details().get("combo"))
        .containsExactly(tuple("cheer", "F2"), tuple("record", "F6"));
  }

  @Test
  void theKotlinLibraryThatItsJarsCarryFindsItsOneInternalCall() {
    assertThat(Labels.fromName("big_flip", 60)).isEqualTo("Big flip");
  }

  @Test
  void itsRecipeGivesTheSameMotion() throws Exception {
    project.kickturn("bake", "src/main/clips/slow.clip.yaml", "-o", "slow.fas").succeeds();
    double[] start = hipsAt("0");
    double[] later = hipsAt("0.6");

    // At half speed, 0.6 s is a quarter of the way through the turn.
    double cosine = IntStream.range(0, 4).mapToDouble(i -> start[i] * later[i]).sum();
    assertThat(Math.toDegrees(2 * Math.acos(Math.abs(cosine)))).isCloseTo(90, within(0.1));
  }

  private double[] hipsAt(String seconds) throws Exception {
    String numbers =
        project.kickturn("sample", "slow.fas", "--joint", "7", "--at", seconds).succeeds();
    return Stream.of(numbers.strip().split(" ")).skip(3).mapToDouble(Double::parseDouble).toArray();
  }
}
