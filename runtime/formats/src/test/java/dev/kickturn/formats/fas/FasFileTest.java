package dev.kickturn.formats.fas;

import static dev.kickturn.formats.fas.FasBytes.header;
import static dev.kickturn.formats.fas.FasBytes.still;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class FasFileTest {
  @Test
  void theHashIsTheWholeFilesEachTime() {
    FasFile file = read(header("FAS1", 1, 1).floats(0).identities(1).toArray());
    // From sha256sum.
    String expected = "95140d4cb9fcf0f1580ddf00eb51b29939fb4cfa0f9d66f540db15804c83598a";
    assertThat(file.sha256()).isEqualTo(expected);
    assertThat(file.sha256()).as("asked again").isEqualTo(expected);
  }

  @Test
  void theRoomToLoadCountsABoardButTheChargeDoesNot() {
    FasFile file = read(still(395, 2));
    assertThat(file.fileBytes()).isEqualTo(16_224);
    assertThat(file.poseBytes()).isEqualTo(40 * 2 * 395);
    assertThat(file.header().roomBytes()).isEqualTo(40 * 2 * 396);
  }

  @Test
  void eightJointsAreTheFewestThatWriteTheBody() {
    assertThat(read(still(7, 1)).writesBody()).isFalse();
    assertThat(read(still(8, 1)).writesBody()).isTrue();
  }

  @Test
  void zeroedPositionsCollapseMainBonesButNotTheHipsOrUnknownJoints() {
    assertThat(read(still(8, 2)).collapsedBones().stream()).isEmpty();
    assertThat(read(still(43, 2)).collapsedBones().stream()).containsExactly(8, 9, 10, 42);
  }

  @Test
  void aBoneWithLengthInAnyFrameHasNotCollapsed() {
    byte[] file = header("FAS1", 10, 2).floats(0, 1).identities(19).joints(0.4f).toArray();
    assertThat(read(file).collapsedBones().stream()).containsExactly(8);
  }

  @Test
  void aRotationOnlyBoneKeepsItsLiveLength() {
    assertThat(read(masked(0, 0, 0, 0, 0, 0, 0, 0, 1, 0)).collapsedBones().stream())
        .containsExactly(9);
  }

  @Test
  void evenAnEmptyMaskIsReported() {
    assertThat(read(masked(0, 0)).hasRotationOnlyMask()).isTrue();
    assertThat(read(still(2, 1)).hasRotationOnlyMask()).isFalse();
  }

  @Test
  void readsFromDiskAndSaysWhyNot(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.fas");
    assertThatThrownBy(() -> FasFile.read("a", file)).hasMessage("a: there is no such file");
    assertThatThrownBy(() -> FasFile.read("a", folder)).hasMessageContaining("folder");
    assertThat(FasFile.read("a", Files.write(file, still(8, 3))).duration()).isEqualTo(2);
  }

  private static byte[] masked(int... mask) {
    return header("FAS3", mask.length, 1)
        .bytes(2)
        .floats(0)
        .bytes(mask)
        .bytes(new int[mask.length])
        .identities(mask.length)
        .toArray();
  }

  private static FasFile read(byte[] file) {
    return FasFile.read("a.fas", file);
  }
}
