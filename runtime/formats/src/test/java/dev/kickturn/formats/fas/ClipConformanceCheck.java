package dev.kickturn.formats.fas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.kickturn.engine.Motion;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;

/**
 * Holds the reader, the sampler and the writer against folders of clips that another program made.
 * Its name keeps it out of an ordinary build:
 *
 * <pre>
 * mvn -pl runtime/formats test -Dtest=ClipConformanceCheck -Dkickturn.conformance=DIR[,DIR]
 * </pre>
 *
 * <p>Each folder has two tables with a heading line. {@code verdicts.tsv}: the file, {@code accept}
 * or {@code refuse}, the cause. {@code samples.tsv}: the file, a joint or {@code board}, the
 * seconds, then the joint's ten numbers.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
final class ClipConformanceCheck {
  private static final String PROPERTY = "kickturn.conformance";
  private static final double TOLERANCE = 1e-4;
  private static final Pattern PLACE = Pattern.compile("^frame \\d+(, (joint \\d+|board))?:");

  private final DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
  private int accepted;
  private int refused;

  @TestFactory
  List<DynamicTest> everyRowHolds() throws IOException {
    String folders = System.getProperty(PROPERTY, "");
    assertThat(folders).as("-D%s=DIR[,DIR]", PROPERTY).isNotBlank();
    List<DynamicTest> tests = new ArrayList<>();
    for (String name : folders.split(",", -1)) {
      Path folder = Path.of(name);
      for (List<String> row : rows(folder.resolve("verdicts.tsv"), 3)) {
        tests.add(dynamicTest(name + " " + row, () -> checkVerdict(folder, row)));
      }
      for (List<String> row : rows(folder.resolve("samples.tsv"), 3 + Pose.CHANNELS)) {
        tests.add(dynamicTest(name + " " + row.subList(0, 3), () -> checkSample(folder, row)));
      }
    }
    return tests;
  }

  @AfterAll
  void report() {
    if (errors.getCount() > 0) {
      System.out.printf(
          "%s accepted and written again, %s refused, %s samples, largest error %s%n",
          accepted, refused, errors.getCount(), errors.getMax());
    }
  }

  private void checkVerdict(Path folder, List<String> row) {
    String name = row.get(0);
    Path path = folder.resolve(name);
    // A missing file is refused too, which must not pass for a verdict.
    assertThat(path).isRegularFile();
    assertThat(row.get(1)).isIn("accept", "refuse");
    if (row.get(1).equals("accept")) {
      checkWrittenAgain(name, FasFile.read(name, path));
      accepted++;
    } else {
      String message =
          assertThrows(InvalidInputException.class, () -> FasFile.read(name, path), name)
              .getMessage();
      Matcher place = PLACE.matcher(row.get(2));
      assertThat(message).startsWith(name + ": " + (place.find() ? place.group() : ""));
      refused++;
    }
  }

  private static void checkWrittenAgain(String name, FasFile file) {
    FasContent before = file.decode();
    FasFile written = FasFile.read(name, FasWriter.write(before, file.header().version()));
    FasContent after = written.decode();
    assertThat(written.header()).as(name).isEqualTo(file.header());
    assertThat(written.hasBoard()).as(name).isEqualTo(file.hasBoard());
    assertThat(after.rotationOnly()).as(name).isEqualTo(before.rotationOnly());
    assertSameFrames(name, after.body(), before.body());
    if (file.hasBoard()) {
      assertSameFrames(name + " board", after.board(), before.board());
    }
  }

  private static void assertSameFrames(String name, Motion actual, Motion expected) {
    for (int frame = 0; frame < expected.frames(); frame++) {
      assertThat(numbers(actual, frame))
          .as("%s, frame %s", name, frame)
          .isEqualTo(numbers(expected, frame));
    }
  }

  /** Every joint's numbers, and the time last. */
  private static float[] numbers(Motion motion, int frame) {
    Pose pose = new Pose(motion.joints());
    motion.frame(frame, pose);
    float[] numbers = new float[motion.joints() * Pose.CHANNELS + 1];
    for (int joint = 0; joint < motion.joints(); joint++) {
      pose.get(joint, numbers, joint * Pose.CHANNELS);
    }
    numbers[numbers.length - 1] = motion.time(frame);
    // Adding 0 turns -0 into 0. The two are equal, so a still joint may have stored either.
    IntStream.range(0, numbers.length).forEach(i -> numbers[i] += 0f);
    return numbers;
  }

  private void checkSample(Path folder, List<String> row) {
    FasContent content = FasFile.read(row.get(0), folder.resolve(row.get(0))).decode();
    double seconds = Double.parseDouble(row.get(2));
    Transform sampled =
        row.get(1).equals("board")
            ? content.board().sample(seconds, 0)
            : content.body().sample(seconds, Integer.parseInt(row.get(1)));
    Pose pose = new Pose(1);
    pose.set(0, sampled);
    float[] actual = new float[Pose.CHANNELS];
    pose.get(0, actual, 0);
    double[] expected = row.stream().skip(3).mapToDouble(Double::parseDouble).toArray();
    double error = Math.min(error(actual, expected, 1), error(actual, expected, -1));
    errors.accept(error);
    assertThat(error).as("%s gave %s", row, Arrays.toString(actual)).isBetween(0.0, TOLERANCE);
  }

  private static double error(float[] actual, double[] expected, int rotationSign) {
    return IntStream.range(0, Pose.CHANNELS)
        .mapToDouble(i -> Math.abs(actual[i] - expected[i] * (i >= 3 && i < 7 ? rotationSign : 1)))
        .max()
        .orElseThrow();
  }

  private static List<List<String>> rows(Path table, int columns) throws IOException {
    List<List<String>> rows =
        Files.readAllLines(table).stream()
            .skip(1)
            .map(line -> List.of(line.split("\t", -1)))
            .toList();
    assertThat(rows)
        .as("rows of %s", table)
        .isNotEmpty()
        .allSatisfy(row -> assertThat(row).hasSize(columns));
    return rows;
  }
}
