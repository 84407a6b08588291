package dev.kickturn.processor.internal.clips;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kickturn.processor.TestClips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ClipFolderTest {
  @TempDir Path dir;

  private String render(String stamp) {
    return ClipsSource.of("com.example", ClipFolder.scan(dir), stamp).text();
  }

  @Test
  void aMissingFolderIsEmpty() {
    ClipFolder folder = ClipFolder.scan(dir.resolve("none"));

    assertThat(folder.paths()).isEmpty();
    assertThat(folder.unreadable()).isEmpty();
  }

  @Test
  void onlyClipsAreTakenEvenFromInsideAHiddenFolder() {
    Path root = dir.resolve(".work");
    List.of(
            "wave.fas",
            "Bow.CLIP",
            "sub/x.Fas",
            "._wave.fas",
            ".#wave.fas",
            "~$wave.fas",
            "wave.fas~",
            "wave.fas.bak",
            "Bow.json",
            "Thumbs.db",
            ".git/a.fas",
            "__MACOSX/a.fas")
        .forEach(name -> TestClips.write(root, name, TestClips.trick()));

    ClipFolder folder = ClipFolder.scan(root);

    assertThat(folder.paths())
        .containsExactly("clips/Bow.CLIP", "clips/sub/x.Fas", "clips/wave.fas");
    assertThat(folder.find("clips/sub/x.Fas").orElseThrow().file())
        .isEqualTo(root.resolve("sub/x.Fas"));
    assertThat(folder.find("clips/Bow.json")).isEmpty();
  }

  @Test
  void aFileInPlaceOfTheFolderIsRecorded() {
    ClipFolder folder = ClipFolder.scan(TestClips.write(dir, "a.fas", TestClips.trick()));

    assertThat(folder.unreadable()).containsEntry("clips", "this is a file, not a folder");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
  void linksThatLeadNowhereOrInACircleAreRecorded() throws IOException {
    Files.createSymbolicLink(dir.resolve("loop"), dir);
    Files.createSymbolicLink(dir.resolve("gone.fas"), dir.resolve("nowhere"));

    ClipFolder folder = ClipFolder.scan(dir);

    assertThat(folder.unreadable()).containsOnlyKeys("clips/loop");
    assertThat(folder.find("clips/gone.fas").orElseThrow().faults())
        .containsExactly("there is no such file");
  }

  @Test
  void theSourceChangesWithTheStampAndWithTheBytesOfABadFile() {
    byte[] tooLarge = new byte[9 << 20];
    TestClips.write(dir, "bad.fas", tooLarge);
    String before = render("one");

    assertThat(render("one")).isEqualTo(before);
    assertThat(render("two")).isNotEqualTo(before);
    tooLarge[tooLarge.length - 1] = 1;
    TestClips.write(dir, "bad.fas", tooLarge);
    assertThat(render("one")).isNotEqualTo(before);
  }

  @Test
  void theStampCannotLeaveItsComment() {
    assertThat(render("a\nclass Evil {} \\u000a é"))
        .isASCII()
        .doesNotContain("\\")
        .containsPattern("(?m)^// a.*class Evil");
  }

  @Test
  void aPackageThatJavaRefusesIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ClipsSource.of("com.my-name", ClipFolder.EMPTY, "").text())
        .withMessageContaining("\"com.my-name\"");
  }
}
