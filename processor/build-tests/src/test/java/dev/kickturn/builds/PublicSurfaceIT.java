package dev.kickturn.builds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a release made public stays. The list for the next release is left in target. */
class PublicSurfaceIT {
  private static final SortedSet<String> SURFACE = new TreeSet<>();

  @BeforeAll
  static void list() throws Exception {
    SURFACE.addAll(PublicSurface.classes());
    SURFACE.addAll(PublicSurface.goals());
    SURFACE.addAll(PublicSurface.commands());
    Files.writeString(Path.of("target/surface.txt"), String.join("\n", SURFACE) + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.1.0", "0.2.0"})
  void everyReleasedClassMemberGoalPropertyCommandAndFlagIsStillThere(String release)
      throws Exception {
    List<String> released =
        Files.readAllLines(Checkout.RELEASES.resolve(release).resolve("surface.txt"));

    assertThat(released).isNotEmpty().filteredOn(line -> !SURFACE.contains(line)).isEmpty();
  }

  @Test
  void noneOfItNamesAnInternalType() {
    assertThat(SURFACE)
        .filteredOn(line -> line.matches(".*kickturn[\\w.]*\\.internal\\..*"))
        .isEmpty();
  }
}
