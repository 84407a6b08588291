package dev.kickturn.authoring.internal.importing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasWriter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BvhTest extends ImportTest {
  private static final String HIPS =
      """
      HIERARCHY
      ROOT Hips
      {
        OFFSET 0 0 0
        CHANNELS 2 Yposition Yrotation
      }
      MOTION
      Frames: 2
      Frame Time: 0.0333
      0.0 0.0
      0.0 7.5
      """;

  private static String hips(int frames, double step, String lines) {
    return HIPS.substring(0, HIPS.indexOf("Frames"))
        + "Frames: %s\nFrame Time: %s\n%s".formatted(frames, step, lines);
  }

  @ParameterizedTest
  @CsvSource({"XYZ,ZYX", "XZY,XYZ", "YXZ,XZY", "YZX,YXZ", "ZXY,YZX", "ZYX,ZXY"})
  void eachJointTurnsInItsOwnOrder(String outer, String inner) {
    String bvh =
        """
        HIERARCHY
        ROOT Root { OFFSET 0 0 0 CHANNELS 6 Xposition Yposition Zposition %s
          JOINT Between { OFFSET 0 0 0 CHANNELS 1 Zrotation
            JOINT Hips { OFFSET 0 0 0 CHANNELS 3 %s } } }
        MOTION
        Frames: 2
        Frame Time: 1
        0 0 0 0 0 0 0 0 0 0
        0 0 0 30 45 60 10 30 45 60
        """
            .formatted(
                outer.replaceAll("[XYZ]", "$0rotation "), inner.replaceAll("[XYZ]", "$0rotation "));
    Matrix expected = Matrix.IDENTITY;
    double[] angles = {30, 45, 60, 10, 30, 45, 60};
    for (int i = 0; i < angles.length; i++) {
      expected = expected.times(Matrix.about((outer + "Z" + inner).charAt(i), angles[i]));
    }

    FasContent clip = read("a.bvh", bvh).clip();

    assertAlong(hipsTurn(clip, 1).apply(Vector3.X), expected.column(0));
    assertAlong(hipsTurn(clip, 1).apply(Vector3.Y), expected.column(1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void numbersAndSpacingAreReadAsToolsWriteThem(String lineEnd) {
    String bvh =
        "\uFEFF"
            + HIPS.replace("Time: 0.0333", "time:\t.0333")
                .replace("Frames: 2", "Frames:2")
                .replace("CHANNELS ", "CHANNELS\u00A0")
                .replace("0.0 0.0", " -4.0E-7\t\t+0.")
                .replace("0.0 7.5", "\n0  75e-1 \n")
                .replace("\n", lineEnd);

    assertSameMotion(read("B.BVH", bvh).clip(), read("a.bvh", HIPS).clip());
    assertSameTurn(hipsTurn(read("B.BVH").clip(), 1), turn(Vector3.Y, 7.5));
  }

  @Test
  void aNameInAnOlderEncodingDoesNotKeepAFileFromBeingRead() throws IOException {
    Files.writeString(folder.resolve("a.bvh"), HIPS.replace("Hips", "Café:Hips"), ISO_8859_1);

    assertSameTurn(hipsTurn(read("a.bvh").clip(), 1), turn(Vector3.Y, 7.5));
  }

  @Test
  void aFileSavedAsUtf16IsRead() throws IOException {
    Files.writeString(folder.resolve("a.bvh"), HIPS, UTF_16);

    assertSameTurn(hipsTurn(read("a.bvh").clip(), 1), turn(Vector3.Y, 7.5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.0 7.5   | 0.0-7.5            | 11: expected a number, but found "0.0-7.5"; a space is missing
          0.0 7.5   | 0.0 7,5            | 11: expected a number, but found "7,5"; write decimals
          0.0 7.5   | 0.0 NaN            | 11: expected a number, but found "NaN"
          0.0 7.5   | 0.0 1e99           | 11: expected a number
          0.0 0.0   | 0.0                | 10: this frame has 1 number, but the joints have 2 channels
          0.0 0.0   | 0 0 0              | 10: this frame has 3 numbers
          Frames: 2 | Frames: 3          | 11: the file ends after 2 frames, but line 8 says that it has 3
          Frames: 2 | Frames: 2000000000 | 8: the number of frames must be from 1 to 8000000
          0.0333    | 0                  | 9: the frame time must be above 0
          Yrotation | Wrotation          | 5: expected a channel
          }         | ''                 | 7: expected JOINT, End Site or the } of "Hips", but found "MOTION"
          HIERARCHY | <html>             | 1: expected HIERARCHY, but found "<html>"
          """)
  void aFaultGetsItsCauseAndLine(String good, String bad, String message) {
    refusal("a.bvh", HIPS.replace(good, bad)).hasMessageStartingWith("a.bvh:" + message);
  }

  @Test
  void framesBeyondTheCountAreAWarning() {
    assertThat(read("a.bvh", HIPS + "0 15\n").warnings()).anyMatch(it -> it.contains("left out"));
  }

  @ParameterizedTest
  @CsvSource({"41, 0.025, 60, 41", "121, 0.00833333333, 60, 61", "41, 0.025, 10, 11"})
  void aSecondStaysASecondAtNoMoreThanTheRate(int frames, double step, int rate, int kept) {
    options = options.withRate(rate);

    FasContent clip = read("a.bvh", hips(frames, step, "0 0\n".repeat(frames))).clip();

    assertThat(clip.duration()).isEqualTo(1);
    assertThat(clip.body().frames()).isEqualTo(kept);
  }

  @Test
  void aFullTurnInFourKeysIsStillAFullTurn() {
    FasContent clip = read("a.bvh", hips(4, 1, "0 0\n0 120\n0 240\n0 360\n")).clip();

    for (int half = 0; half <= 6; half++) {
      assertSameTurn(hipsTurn(clip, half / 2.0), turn(Vector3.Y, 60.0 * half));
    }
  }

  @Test
  void aLongTakeIsThinnedUntilAPluginCanLoadItOrElseRefused() {
    String withHead = "JOINT Head { OFFSET 0 1 0 } }";
    Imported imported =
        read("a.bvh", hips(6001, 1 / 60.0, "0 0\n".repeat(6001)).replace("}", withHead));

    FasFile file = FasFile.read("a.fas", FasWriter.write(imported.clip()));
    assertThat(file.header().frames()).isEqualTo(3177);
    assertThat(file.duration()).isEqualTo(100);
    assertThat(imported.warnings()).anyMatch(it -> it.contains("31.8 frames a second"));
    refusal("a.bvh", hips(6001, 1, "0 0\n".repeat(6001)).replace("}", withHead))
        .hasMessageContaining("trim it to a shorter part");
  }

  @Test
  void aTakeOfJustTheHipsHasRoomForMoreFrames() {
    map("Hips: Hips");

    Imported imported = read("a.bvh", hips(6001, 1 / 60.0, "0 0\n".repeat(6000) + "0 1\n"));

    assertThat(imported.clip().body().frames()).isEqualTo(6001);
    assertThat(imported.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"40, 0", "45, 1", "90, 1", "-100, 1"})
  void halfATurnOrMoreBetweenTwoFramesOfTheClipIsAWarning(int degrees, int warnings) {
    options = options.withRate(1);
    String spin =
        IntStream.rangeClosed(0, 8)
            .mapToObj(frame -> "0 " + Math.max(0, frame - 4) * degrees + "\n")
            .collect(Collectors.joining());

    assertThat(read("a.bvh", hips(9, 0.25, spin)).warnings())
        .filteredOn(it -> it.startsWith("at 1 s, Hips turns half a turn or more"))
        .hasSize(warnings);
  }

  @Test
  void aMotionThatNoClipCouldHoldIsRefused() {
    refusal("a.bvh", HIPS.replace("0.0 7.5", "1e30 0")).hasMessageContaining("too far apart");
  }

  @Test
  void deepNestingAndHugeFilesAreRefused() throws IOException {
    refusal("a.bvh", "HIERARCHY\nROOT" + " a { OFFSET 0 0 0\nJOINT".repeat(5000))
        .hasMessageContainingAll("a.bvh:202:", "200 deep");

    try (RandomAccessFile file = new RandomAccessFile(folder.resolve("a.bvh").toFile(), "rw")) {
      file.setLength(64 * 1024 * 1024 + 1);
    }
    assertThatThrownBy(() -> read("a.bvh")).hasMessageContaining("over 64 MiB");
  }
}
