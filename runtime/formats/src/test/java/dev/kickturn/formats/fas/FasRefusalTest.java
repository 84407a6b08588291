package dev.kickturn.formats.fas;

import static dev.kickturn.formats.fas.FasBytes.header;
import static dev.kickturn.formats.fas.FasBytes.patch;
import static dev.kickturn.formats.fas.FasBytes.still;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.kickturn.formats.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FasRefusalTest {
  private static final String NAME = "clips/100%.fas";

  /** In {@link #fas2}: after the header and three times. */
  private static final int POSES_AT = 20 + 3 * 4;

  @Test
  void saysWhatAFileIsInsteadOfAClip() {
    assertRefused(new byte[0], "empty");
    assertRefused(header("FAS4", 1, 1).toArray(), "unknown version \"FAS4\"");
    assertRefused(header("glTF", 1, 1).toArray(), "not a clip", "\"glTF\"");
    assertRefused("version https://git-lfs".getBytes(UTF_8), "git lfs pull");
  }

  @Test
  void aFileCutAnywhereOrWithAByteLeftOverIsRefused() {
    for (FasLayoutsTest.Layout layout : FasLayoutsTest.layouts().toList()) {
      byte[] file = layout.bytes().toArray();
      for (int length = 1; length < file.length; length++) {
        assertRefused(Arrays.copyOf(file, length), "cut short");
      }
      assertRefused(Arrays.copyOf(file, file.length + 1), "left over", file.length + " bytes");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1, 0 joints, 1 to 395",
    "396, 1, 396 joints, 1 to 395",
    "-1, -1, 4294967295 joints, 1 to 395",
    "1, 0, no frames, at least 1",
    "1, 20001, 20001 frames, 20000",
    "395, 2147483647, 2147483647 frames, 20000",
    "395, -2147483648, 2147483648 frames, 20000",
    "395, 3178, 3178 frames of 395 joints, 48 MiB",
    "62, 19973, 50331960 bytes, 50331648"
  })
  void countsAreRefusedFromTheHeaderAlone(int joints, int frames, String value, String rule) {
    assertRefused(header("FAS3", joints, frames).toArray(), value, rule);
  }

  @Test
  void theLargestCountsAreAccepted() {
    assertAccepted(still(1, 20_000));
    assertAccepted(still(395, 3177));
  }

  @Test
  void aFileMayHave8MibAndNoMore() {
    assertAccepted(Arrays.copyOf(header("FAS1", 395, 530).toArray(), 20 + 530 * (4 + 395 * 40)));
    assertRefused(Arrays.copyOf(fas2(), 8_388_608), "left over");
    assertRefused(Arrays.copyOf(fas2(), 8_388_609), "over 8 MiB");
  }

  @ParameterizedTest
  @CsvSource({
    "0, -0.1, negative time",
    "1, NaN, not finite",
    "2, Infinity, not finite",
    "2, 0.4, out of order"
  })
  void aBadTimeNamesItsFrame(int frame, float time, String rule) {
    assertRefused(patch(fas2(), 20 + 4 * frame, time), "frame " + frame + ":", rule);
  }

  @ParameterizedTest
  @CsvSource({
    "NaN, -1, takeoff is not finite",
    "-1, -Infinity, landing is not finite",
    "-0.5, -1, takeoff (-0.5 s) is outside",
    "-2, -1, takeoff (-2.0 s) is outside",
    "0, 1.001, landing (1.001 s) is outside",
    "0.8, 0.3, landing (0.3 s) is before its takeoff (0.8 s)"
  })
  void aBadMarkIsNamed(float takeoff, float landing, String fault) {
    assertRefused(patch(patch(fas2(), 12, takeoff), 16, landing), fault);
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "0.5, 0.5", "1, -1", "-1, 0"})
  void marksMayTouchTheEndsAndEachOtherOrBeUnset(float takeoff, float landing) {
    assertAccepted(patch(patch(fas2(), 12, takeoff), 16, landing));
  }

  @ParameterizedTest
  @CsvSource({
    "0, scale x, 1000", "1, scale y, 1000", "2, scale z, 1000",
    "3, rotation x, 1.01", "4, rotation y, 1.01", "5, rotation z, 1.01",
    "6, rotation w, 1.01", "7, position x, 1000000", "8, position y, 1000000",
    "9, position z, 1000000"
  })
  void eachNumberHasItsLimitInBothDirections(int channel, String name, String limit) {
    int at = POSES_AT + (2 * 2 + 1) * 40 + channel * 4;
    String place = "frame 2, joint 1: " + name;
    float most = Float.parseFloat(limit);
    for (int sign : new int[] {1, -1}) {
      assertAccepted(patch(fas2(), at, sign * most));
      assertRefused(patch(fas2(), at, sign * Math.nextUp(most)), place, "over " + limit + " ");
      assertRefused(patch(fas2(), at, sign * Float.POSITIVE_INFINITY), place, "not finite");
    }
    assertRefused(patch(fas2(), at, Float.NaN), place, "not finite");
  }

  @Test
  void oneBadValueIsFoundWhereverItLiesInALongFile() {
    byte[] file = header("FAS1", 300, 1).floats(0).identities(300).toArray();
    for (int value = 0; value < 300 * 10; value++) {
      byte[] bad = patch(file.clone(), 24 + value * 4, Float.NEGATIVE_INFINITY);
      assertRefused(bad, "joint " + value / 10 + ":");
    }
  }

  @Test
  void aBadBoardIsCalledTheBoard() {
    assertRefused(patch(fas2(), POSES_AT + (6 + 1) * 40, Float.NaN), "frame 1, board: scale x");
  }

  @Test
  void inFas3AFaultNamesTheJointAndNotItsPlaceInTheFile() {
    byte[] file =
        header("FAS3", 3, 2)
            .bytes(1)
            .floats(0, 1)
            .bytes(0, 0, 1)
            .joints(0, 2e6f)
            .joints(0, 0, 2e6f, 2e6f)
            .toArray();
    assertThat(refusal(file).faults())
        .map(fault -> fault.substring(0, fault.indexOf(':')))
        .containsExactly("frame 0, joint 1", "frame 1, joint 2", "frame 1, board");
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 255})
  void unknownFlagsAreRefused(int flags) {
    assertRefused(header("FAS3", 1, 1).bytes(flags).toArray(), "flags byte is " + flags);
  }

  @Test
  void aMaskByteIsZeroOrOne() {
    assertRefused(
        header("FAS3", 2, 1).bytes(2).floats(0).bytes(1, 2).bytes(0, 0).identities(2).toArray(),
        "joint 1:",
        "mask byte is 2");
  }

  @Test
  void faultsOfSeveralKindsComeTogetherAndAFloodIsCounted() {
    float[] far = new float[20];
    Arrays.fill(far, 2e6f);
    List<String> faults =
        refusal(header("FAS1", 20, 1, Float.NaN, -1).floats(-1).joints(far).toArray()).faults();
    assertThat(faults).hasSize(2 + 5 + 1).last().isEqualTo("and 15 more bad values");
  }

  @Test
  void odditiesThatEveryBuildTakesAreAccepted() {
    assertAccepted(
        header("FAS3", 1, 2)
            .bytes(0)
            .floats(3, 3)
            .bytes(200)
            .floats(0, -1, 1, 0, 0, 0, 0, 0, 0, 0)
            .floats(1, 1, 1, 1, 1, 1, 1, 0, 0, 0)
            .toArray());
  }

  /** Two joints and a board, in three frames over a second. */
  private static byte[] fas2() {
    return header("FAS2", 2, 3).floats(0, 0.5f, 1).identities(9).toArray();
  }

  private static void assertAccepted(byte[] file) {
    assertThatCode(() -> FasFile.read(NAME, file)).doesNotThrowAnyException();
  }

  private static void assertRefused(byte[] file, String... parts) {
    assertThat(refusal(file).getMessage()).startsWith(NAME + ": ").hasLineCount(1).contains(parts);
  }

  private static InvalidInputException refusal(byte[] file) {
    return assertThrows(InvalidInputException.class, () -> FasFile.read(NAME, file));
  }
}
