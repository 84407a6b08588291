package dev.kickturn.packaging.internal;

import static dev.kickturn.packaging.internal.Fixtures.textsIn;
import static dev.kickturn.packaging.internal.Fixtures.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.formats.internal.manifest.Identity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ModsFolderTest {
  @TempDir Path game;
  @TempDir Path project;
  private Path mods;

  @BeforeEach
  void createTheGame() {
    mods = game.resolve("Mods");
    write("mods.json", "launcher's");
    write("You-other/reskate-plugin.json", "other");
  }

  @Test
  void aNewBuildReplacesTheOldAndNothingElse() {
    install(mod("pack", "one", "clips/old.fas"));
    write("Me-pack/saved/take.fas", "player's");

    assertThat(install(mod("pack", "two", "clips/new.fas")).changed()).isTrue();

    Map<String, String> files = textsIn(mods);
    assertThat(files.remove("Me-pack/.kickturn-deployed")).isNotNull();
    assertThat(files)
        .isEqualTo(
            Map.of(
                "mods.json", "launcher's",
                "You-other/reskate-plugin.json", "other",
                "Me-pack/reskate-plugin.json", "two",
                "Me-pack/clips/new.fas", "two",
                "Me-pack/saved/take.fas", "player's"));
    assertModsHolds("Me-pack");
  }

  @Test
  void anUnchangedInstallIsNotTouchedButADamagedOneIsMended() throws IOException {
    Path file = install(mod("pack", "one", "a")).folder().resolve("a");
    FileTime longAgo = FileTime.fromMillis(1_000_000_000_000L);
    Files.setLastModifiedTime(file, longAgo);
    Files.setLastModifiedTime(mods, longAgo);

    assertThat(install(mod("pack", "one", "a")).changed()).isFalse();
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo);
    assertThat(Files.getLastModifiedTime(mods)).isEqualTo(longAgo);

    Files.delete(file);
    assertThat(install(mod("pack", "one", "a")).changed()).isTrue();
    assertThat(file).hasContent("one");
  }

  @Test
  void aFolderThatSomeoneElseMadeIsRefusedInAnyLetterCase() {
    write("me-PACK/reskate-plugin.json", "from the launcher");
    Map<String, String> before = textsIn(mods);

    assertThatThrownBy(() -> install(mod("pack", "one", "a")))
        .hasMessageStartingWith(mods.resolve("me-PACK") + ": Kickturn did not install this");
    assertThat(textsIn(mods)).isEqualTo(before);
  }

  @Test
  void aRenamedPluginLeavesNoSecondCopy() throws IOException {
    Path copy = mods.resolve("my backup");
    Files.move(install(mod("pack", "one", "a")).folder(), copy);
    install(mod("pack", "one", "a"));
    ModsFolder.at(mods).install(mod("unrelated", "one", "a"), game);

    assertThat(install(mod("renamed", "one", "a")).formerNames()).containsExactly("Me-pack");

    assertModsHolds("Me-renamed", "Me-unrelated", "my backup");
  }

  @Test
  void anInstallThatCannotFinishLeavesTheOldOne() {
    install(mod("pack", "one", "a"));
    write("Me-pack/b", "player's");
    Map<String, String> before = textsIn(mods);

    assertThatThrownBy(() -> install(mod("pack", "two", "b")))
        .hasMessageStartingWith(
            mods.resolve("Me-pack/b") + ": Kickturn did not put this file here");
    assertThatThrownBy(() -> install(mod("pack", "two", "reskate-plugin.json/a")))
        .hasMessageContaining("cannot be installed");

    assertThat(textsIn(mods)).isEqualTo(before);
    assertModsHolds("Me-pack");
  }

  @Test
  void aSwapThatFailsHalfwayIsUndone() throws IOException {
    Path folder = install(mod("pack", "one", "a")).folder();

    try (Staging staging = Staging.open(mods, "Me-pack")) {
      Fixtures.writeFolder(staging.folder(), mod("pack", "two", "a").files());
      assertThat(textsIn(mods).keySet())
          .as("what the game takes for plugins")
          .filteredOn(path -> path.matches("[^/]*/reskate-plugin.json"))
          .containsExactly("Me-pack/reskate-plugin.json", "You-other/reskate-plugin.json");
      assertThatThrownBy(() -> staging.swapIn(List.of(folder, mods.resolve("gone"))))
          .isInstanceOf(NoSuchFileException.class);
    }

    assertThat(folder.resolve("a")).hasContent("one");
    assertModsHolds("Me-pack");
  }

  @Test
  void anInstallThatWasKilledBetweenItsRenamesLosesNothing() throws IOException {
    Path folder = install(mod("pack", "one", "a")).folder();
    write("Me-pack/take.fas", "player's");
    write(".kickturn-staging-Me-pack/new/leftover", "two");
    Path old = Files.createDirectory(mods.resolve(".kickturn-staging-Me-pack/old"));
    Files.move(folder, old.resolve("Me-pack"));

    install(mod("pack", "three", "a"));

    assertThat(textsIn(folder))
        .containsEntry("a", "three")
        .containsEntry("take.fas", "player's")
        .doesNotContainKey("leftover");
    assertModsHolds("Me-pack");
  }

  @Test
  void whatAKilledInstallLeftIsClearedAlsoUnderAnotherName() throws IOException {
    Path folder = install(mod("pack", "one", "a")).folder();
    write("Me-pack/take.fas", "player's");
    write(".kickturn-staging-Me-pack/new/reskate-plugin.json", "two");
    Path old = Files.createDirectory(mods.resolve(".kickturn-staging-Me-pack/old"));
    Files.move(folder, old.resolve("Me-pack"));
    write(".kickturn-staging-You-other/old/You-other/reskate-plugin.json", "swapped out");

    install(mod("renamed", "three", "a"));

    assertThat(mods.resolve("Me-renamed/take.fas")).hasContent("player's");
    assertThat(mods.resolve("You-other/reskate-plugin.json")).hasContent("other");
    assertModsHolds("Me-renamed");
  }

  @Test
  void anInstallThatIsGoingOnIsLeftAlone() throws IOException {
    try (Staging busy = Staging.open(mods, "Me-busy")) {
      busy.write(Map.of("a", utf8("half")));

      install(mod("pack", "one", "a"));

      assertThatThrownBy(() -> install(mod("busy", "one", "a")))
          .hasMessageContaining("another build is installing");
      assertThat(busy.folder().resolve("a")).hasContent("half");
    }
  }

  @Test
  void anotherPluginsInstallThatHasNoLockYetIsLeftAlone() throws IOException {
    Path starting = Files.createDirectory(mods.resolve(".kickturn-staging-Other-plugin"));

    Staging.recover(mods);

    assertThat(starting).isEmptyDirectory();
  }

  @Test
  void aPlaceThatCannotBeModsIsExplained() {
    assertThatThrownBy(() -> ModsFolder.at(game.resolve("Mdos")))
        .hasMessageContaining("no such folder");
    assertThatThrownBy(() -> ModsFolder.at(mods.resolve("mods.json")))
        .hasMessageContaining("this is a file");
    assertThatThrownBy(() -> ModsFolder.at(mods.resolve("You-other")))
        .hasMessageContaining("one plugin's folder");
    assertThatThrownBy(() -> ModsFolder.at(game))
        .hasMessageEndingWith("Did you mean " + mods + "?");
    assertThat(ModsFolder.at(project).looksLikeTheGames()).isFalse();
  }

  private void assertModsHolds(String... folders) {
    assertThat(mods.toFile().list())
        .contains("mods.json", "You-other")
        .contains(folders)
        .hasSize(2 + folders.length);
  }

  private ModsFolder.Installed install(Mod mod) {
    return ModsFolder.at(mods).install(mod, project);
  }

  private void write(String path, String text) {
    Fixtures.writeFolder(mods, Map.of(path, utf8(text)));
  }

  /** Its manifest and one more file, both with this content. */
  private static Mod mod(String name, String content, String file) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    files.put("reskate-plugin.json", utf8(content));
    files.put(file, utf8(content));
    return new Mod(new Identity("Me", name, "1.0.0", "", ""), files);
  }
}
