package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.manifest.ManifestReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What was written for release 0.2.0, and built by it, still works. Those files never change. */
class SecondReleaseIT {
  private static final Path RELEASE = Checkout.RELEASES.resolve("0.2.0");

  private static final String[] WHAT_THE_SCENARIO_SHOWS = {
    "starts as Example-second",
    "wears [] as client true",
    "was at Bank",
    "plays clips/arms.layer, mirrored",
    "replaces it with mirrored/clips/crouch.fas",
    "Pier STAIR_SET {gap=2}",
    "teleports the skater to x 120, z -36",
    "sounds assets/tick.wav",
    "hit HEAD",
    "plays clips/held.layer",
    "plays clips/nod.layer",
    "plays clips/exported.fas",
    "plays clips/turn.fas",
    "0 refusals, 0 uncaught errors"
  };

  private Project project;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    project = Project.copyOf(RELEASE.resolve("project"), folder);
  }

  @Test
  void itsProjectBuildsAndPlaysAlikeOnBothEngines() throws Exception {
    project.edit("pom.xml", "<version>0.2.0<", "<version>" + Checkout.VERSION + "<");

    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .containsSubsequence(WHAT_THE_SCENARIO_SHOWS)
        .contains("all.yaml gives the same trace")
        .doesNotContain("SimulatorOnly");
    assertThat(project.path("target/kickturn").toFile().list())
        .contains("clip.schema.json", "layer.schema.json", "scenario.schema.json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"second-1.0.0.jar", "Example-second-1.0.0.zip"})
  void itsPackagePassesTheCheckAndPlaysItsScenario(String name) throws Exception {
    String built = RELEASE.resolve(name).toString();

    project.kickturn("check", built).succeeds();
    assertThat(
            project.kickturn("run", built, "--scenario", "src/test/scenarios/all.yaml").succeeds())
        .containsSubsequence(WHAT_THE_SCENARIO_SHOWS);
  }

  @Test
  void itsManifestIsReadWithItsLayersAndDeclaredCalls() throws IOException {
    Manifest manifest =
        ManifestReader.read("plugin.yaml", Files.readAllBytes(RELEASE.resolve("plugin.yaml")));

    assertThat(manifest.layers())
        .extracting(Manifest.LayerEntry::path, Manifest.LayerEntry::additive)
        .containsExactly(
            tuple("clips/arms.layer", true),
            tuple("clips/held.layer", false),
            tuple("clips/nod.layer", true));
    assertThat(manifest.declared())
        .contains(
            new Manifest.Declared("outfit.worn", false), new Manifest.Declared("forked", true));
  }
}
