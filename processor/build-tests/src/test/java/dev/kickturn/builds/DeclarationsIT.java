package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Manifest;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An outside project calls functions that it has declared itself. */
class DeclarationsIT {
  @Test
  void theManualsExampleAndEveryShapeWorkOnBothEngines(@TempDir Path folder) throws Exception {
    Project project =
        Project.copyOf(
            Checkout.ROOT.resolve("processor/build-tests/src/test/projects/declarations"), folder);
    project.write("pom.xml", Checkout.example("docs/maven.md", "<parent>"));
    project.follow("call-a-missing-function");

    String passed = "Tests run: 6, Failures: 0, Errors: 0, Skipped: 0";
    assertThat(project.maven("verify", "-Dkickturn.compare").succeeds())
        .containsSubsequence(passed, passed)
        .doesNotContain("[WARNING]");
    assertThat(project.manifestOf(Project.JAR).permissions())
        .extracting(Manifest.PermissionUse::name)
        .containsExactly("console", "input", "outfit");
  }
}
