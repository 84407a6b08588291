package dev.kickturn.authoring.internal.importing;

import dev.kickturn.engine.Vector3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A 4 by 4 matrix, for working out poses without the engine's quaternions. */
final class Matrix {
  static final Matrix IDENTITY = moving(0, 0, 0);

  /** Row by row. */
  private final double[] cells;

  private Matrix(double... cells) {
    this.cells = cells;
  }

  static Matrix moving(double... by) {
    return new Matrix(1, 0, 0, by[0], 0, 1, 0, by[1], 0, 0, 1, by[2], 0, 0, 0, 1);
  }

  static Matrix scaling(double... by) {
    return new Matrix(by[0], 0, 0, 0, 0, by[1], 0, 0, 0, 0, by[2], 0, 0, 0, 0, 1);
  }

  /** A right-handed turn about X, Y or Z. */
  static Matrix about(char axis, double degrees) {
    int a = (axis - 'X' + 1) % 3;
    int b = (a + 1) % 3;
    double[] cells = IDENTITY.cells.clone();
    cells[4 * a + a] = Math.cos(Math.toRadians(degrees));
    cells[4 * b + b] = cells[4 * a + a];
    cells[4 * b + a] = Math.sin(Math.toRadians(degrees));
    cells[4 * a + b] = -cells[4 * b + a];
    return new Matrix(cells);
  }

  /** From a quaternion x, y, z, w of any length. */
  static Matrix turning(double... q) {
    double twice = 2 / Arrays.stream(q).map(part -> part * part).sum();
    double[] cells = IDENTITY.cells.clone();
    for (int a = 0; a < 3; a++) {
      int b = (a + 1) % 3;
      int c = (a + 2) % 3;
      cells[4 * a + a] = 1 - twice * (q[b] * q[b] + q[c] * q[c]);
      cells[4 * a + b] = twice * (q[a] * q[b] - q[c] * q[3]);
      cells[4 * b + a] = twice * (q[a] * q[b] + q[c] * q[3]);
    }
    return new Matrix(cells);
  }

  Matrix times(Matrix other) {
    double[] product = new double[16];
    for (int i = 0; i < 64; i++) {
      product[i / 4] += cells[i / 16 * 4 + i % 4] * other.cells[i % 4 * 4 + i / 4 % 4];
    }
    return new Matrix(product);
  }

  /** Where an axis points, or for 3, where the origin is. */
  Vector3 column(int index) {
    return new Vector3(cells[index], cells[4 + index], cells[8 + index]);
  }

  /** Where a direction points that was fixed to this joint when it was placed as {@code before}. */
  Vector3 carry(Matrix before, Vector3 direction) {
    Vector3 carried = Vector3.ZERO;
    for (int axis = 0; axis < 3; axis++) {
      Vector3 old = before.column(axis);
      carried = carried.plus(column(axis).times(old.dot(direction) / old.dot(old)));
    }
    return carried;
  }

  Matrix towards(Matrix other, double share) {
    return new Matrix(
        IntStream.range(0, 16)
            .mapToDouble(i -> cells[i] + share * (other.cells[i] - cells[i]))
            .toArray());
  }
}
