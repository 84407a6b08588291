package dev.kickturn.engine;

import static dev.kickturn.engine.Poses.ROOT_HALF;
import static dev.kickturn.engine.Poses.assertNear;
import static dev.kickturn.engine.Poses.filled;
import static dev.kickturn.engine.Poses.numbers;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds both the blender's series and {@link Rotation#towards} against the textbook formula. */
final class SlerpTest {
  private final Random random = new Random(1);

  private record Pair(Transform from, Transform to) {
    Pair(double[] from, double[] to) {
      this(turned(from), turned(to));
    }
  }

  @Test
  void agreesWithTheTextbookAtEveryAngleAndSign() {
    List<Pair> pairs = new ArrayList<>();
    // An odd number of steps passes beside 90 degrees, where rounding alone picks the arc.
    for (int step = 0; step <= 3601; step++) {
      pairs.add(apart(Math.PI * step / 3601));
    }
    assertAgreement(pairs);
  }

  @Test
  void agreesOnBothSidesOfTheSwitchToALine() {
    List<Pair> pairs = new ArrayList<>();
    for (double cosine : new double[] {0.9994, 0.99949, 0.99951, 0.9999999, 1}) {
      pairs.add(apart(Math.acos(cosine)));
      pairs.add(apart(Math.acos(-cosine)));
    }
    assertAgreement(pairs);
  }

  @Test
  void agreesForRotationsOfAnyLengthThatAFileMayHold() {
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < 4000; i++) {
      double size = i % 4 == 0 ? 1e-3 : 1.01;
      pairs.add(
          new Pair(
              random.doubles(4, -size, size).toArray(), random.doubles(4, -1.01, 1.01).toArray()));
    }
    assertAgreement(pairs);
  }

  @Test
  void agreesWhenARotationIsZero() {
    double[] zero = new double[4];
    assertAgreement(List.of(new Pair(zero, unit()), new Pair(unit(), zero), new Pair(zero, zero)));
  }

  @Test
  void twoZeroRotationsGiveTheIdentity() {
    Rotation zero = new Rotation(0, 0, 0, 0);
    assertThat(halfway(zero, zero)).isEqualTo(Rotation.IDENTITY);
  }

  @Test
  void anExactHalfTurnNegatesNeitherRotation() {
    assertNear(halfway(Rotation.IDENTITY, new Rotation(0, 1, 0, 0)), 0, ROOT_HALF, 0, ROOT_HALF);
  }

  @Test
  void oppositeSignsOfOneOrientationDoNotTurn() {
    Rotation to = new Rotation(-0.5, -0.5, -0.5, -0.5);
    assertNear(halfway(new Rotation(0.5, 0.5, 0.5, 0.5), to), numbers(to));
  }

  private static Rotation halfway(Rotation from, Rotation to) {
    Pose pose = filled(1, Transform.of(from, Vector3.ZERO));
    new Blender(1).blend(pose, filled(1, Transform.of(to, Vector3.ZERO)), 0.5f, pose);
    return pose.get(0).rotation();
  }

  private static void assertAgreement(List<Pair> pairs) {
    int joints = pairs.size();
    Pose from = new Pose(joints);
    Pose to = new Pose(joints);
    for (int j = 0; j < joints; j++) {
      from.set(j, pairs.get(j).from());
      to.set(j, pairs.get(j).to());
    }
    Pose out = new Pose(joints);
    Blender blender = new Blender(joints);
    double seriesError = 0;
    double singleError = 0;
    for (int step = 0; step <= 20; step++) {
      float share = step / 20f;
      blender.blend(from, to, share, out);
      for (int j = 0; j < joints; j++) {
        Rotation a = from.get(j).rotation();
        Rotation b = to.get(j).rotation();
        double[] expected = textbook(numbers(a), numbers(b), share);
        seriesError = Math.max(seriesError, error(out.get(j).rotation(), expected));
        singleError = Math.max(singleError, error(a.towards(b, share), expected));
      }
    }
    assertThat(seriesError).as("largest error of Blender").isBetween(0.0, 1e-4);
    assertThat(singleError).as("largest error of Rotation.towards").isBetween(0.0, 1e-12);
  }

  private static double[] textbook(double[] a, double[] b, double share) {
    double cosine = dot(a, b);
    double angle = Math.acos(Math.min(1, Math.abs(cosine)));
    boolean line = Math.abs(cosine) > 0.9995;
    double first = line ? 1 - share : Math.sin((1 - share) * angle) / Math.sin(angle);
    double second = line ? share : Math.sin(share * angle) / Math.sin(angle);
    double[] sum = sum(cosine < 0 ? -first : first, a, second, b);
    return Math.sqrt(dot(sum, sum)) <= 1e-8 ? new double[] {0, 0, 0, 1} : normalised(sum);
  }

  /** Two random unit quaternions with this angle between them in four dimensions. */
  private Pair apart(double angle) {
    double[] from = unit();
    double[] other = unit();
    double[] across = normalised(sum(1, other, -dot(from, other), from));
    return new Pair(from, sum(Math.cos(angle), from, Math.sin(angle), across));
  }

  private double[] unit() {
    return normalised(random.doubles(4, -1, 1).toArray());
  }

  private static Transform turned(double[] q) {
    return Transform.of(new Rotation(q[0], q[1], q[2], q[3]), Vector3.ZERO);
  }

  private static double error(Rotation actual, double[] expected) {
    return Arrays.stream(sum(1, numbers(actual), -1, expected)).map(Math::abs).max().orElseThrow();
  }

  private static double[] sum(double aWeight, double[] a, double bWeight, double[] b) {
    double[] sum = new double[4];
    Arrays.setAll(sum, i -> aWeight * a[i] + bWeight * b[i]);
    return sum;
  }

  private static double[] normalised(double[] q) {
    double length = Math.sqrt(dot(q, q));
    return Arrays.stream(q).map(value -> value / length).toArray();
  }

  private static double dot(double[] a, double[] b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
  }
}
