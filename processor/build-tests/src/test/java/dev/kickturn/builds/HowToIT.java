package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kickturn.formats.internal.manifest.Manifest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the how-to pages, each of which starts from the archetype's project. */
@Order(2)
class HowToIT {
  private static final String MOD = "target/kickturn/mod/example-stylish/";

  @TempDir Path folder;

  @Test
  void eachPagesTestPassesOnBothEnginesByTheCommandsOfTheWorkflow() throws Exception {
    Project project = Project.generated(folder);
    for (String page :
        List.of(
            "style-a-trick",
            "replace-a-trick",
            "emote-from-mixamo",
            "add-a-menu",
            "trace-an-error",
            "publish")) {
      project.follow(page);
    }
    project.write("src/main/motion/cheer.fbx", MixamoFile.text());

    assertThat(project.maven("test", "-Dkickturn.engine=luau", "-Dtest=EchoTest").output())
        .contains(
            Checkout.example("docs/how-to/trace-an-error.md", "NullPointerException").strip(),
            "BUILD FAILURE");
    project.edit(
        "src/main/java/com/example/Echo.java", "hud.toast(", "if (last != null) hud.toast(");

    List<String> commands =
        Checkout.example("docs/how-to/build-in-ci.md", "verify").lines().toList();
    assertThat(project.path(".github/workflows/build.yml")).content().containsSubsequence(commands);
    String passed = "Tests run: 7, Failures: 0, Errors: 0, Skipped: 0";
    assertThat(project.maven(commands.get(1).substring("mvn ".length()).split(" ", -1)).succeeds())
        .containsSubsequence(passed, passed)
        .doesNotContain("[WARNING]");
    assertThat(project.path(MOD + "README.md"))
        .hasSameTextualContentAs(project.path("src/main/mod/README.md"));
  }

  @Test
  void aPluginAsksForAClassOfALibraryAndGetsItsPermissions() throws Exception {
    Project plugin = Project.generated(folder);
    Project all = plugin.parent();
    all.follow("share-code");
    plugin.edit(
        "pom.xml",
        "</properties>",
        "</properties>" + Checkout.example("docs/how-to/share-code.md", "<dependencies>"));
    Path mods = Files.createDirectories(folder.resolve("Mods"));

    assertThat(all.maven("verify", "-Dkickturn.compare").succeeds())
        .containsSubsequence("this module is a library", "toasts: New best drop", "the same trace")
        .doesNotContain("[WARNING]");
    assertThat(all.path("common/target/common-1.0.0.jar")).exists();
    assertThat(plugin.manifestOf(Project.JAR).permissions())
        .extracting(Manifest.PermissionUse::name)
        .contains("storage", "overlay");

    all.maven("kickturn:deploy", "-Dkickturn.mods=" + mods).succeeds();
    assertThat(mods.toFile().list()).containsExactly("example-stylish");
    assertThat(mods.resolve("example-stylish/README.md"))
        .content()
        .contains("| kickflip | any | spin |", "| F9 | wave |")
        .doesNotContain("mvn");
  }
}
