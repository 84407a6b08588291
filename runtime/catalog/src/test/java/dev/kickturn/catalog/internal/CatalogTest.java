package dev.kickturn.catalog.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CatalogTest {
  @Test
  void theOldestBuildHas49PermissionsAndLaterOnesAdd20() {
    assertThat(Permission.names()).hasSize(69);
    assertThat(Permission.names())
        .filteredOn(name -> Permission.named(name).orElseThrow().isInEveryBuild())
        .hasSize(49);
  }

  @Test
  void thereAre351FunctionsIn44TablesAnd33Events() {
    assertThat(KnownFunction.all()).hasSize(351);
    assertThat(
            KnownFunction.all().stream()
                .map(KnownFunction::path)
                .filter(path -> path.contains("."))
                .map(path -> path.substring(0, path.indexOf('.')))
                .distinct())
        .hasSize(44);
    assertThat(KnownEvent.names()).hasSize(33);
  }

  @Test
  void everyPermissionHasAPurpose() {
    assertThat(Permission.names())
        .noneMatch(name -> Permission.named(name).orElseThrow().purpose().isBlank());
  }

  @Test
  void everyPermissionThatSomethingNeedsIsKnown() {
    assertThat(KnownFunction.all())
        .flatMap(KnownFunction::permissions)
        .isSubsetOf(Permission.names());
    assertThat(KnownEvent.names())
        .flatMap(name -> KnownEvent.named(name).orElseThrow().permissions())
        .isSubsetOf(Permission.names());
  }

  @Test
  void aFunctionThatNeedsALaterPermissionIsMissingFromOlderGames() {
    assertThat(KnownFunction.all())
        .filteredOn(KnownFunction::inOlderGames)
        .flatMap(KnownFunction::permissions)
        .allMatch(name -> Permission.named(name).orElseThrow().isInEveryBuild());
  }
}
