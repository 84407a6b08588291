package dev.kickturn.internal.layers;

import dev.kickturn.internal.link.Raw;

/** A rotation that is blended in place, so that a tick allocates nothing. */
final class Turn {
  private static final double NEARLY_PARALLEL = 0.999999;

  /** A hair under half a turn, past which the game would take the other way round. */
  private static final double WIDEST_HALF_ANGLE = 1.57;

  double x;
  double y;
  double z;
  double w;

  /** Moves a share of the short way to another rotation of length 1. */
  void towards(double toX, double toY, double toZ, double toW, double share) {
    double cosine = x * toX + y * toY + z * toZ + w * toW;
    double size = Math.abs(cosine);
    double mine = 1 - share;
    double theirs = share;
    if (size < NEARLY_PARALLEL) {
      double angle = Math.acos(size);
      double sine = Math.sin(angle);
      mine = Math.sin(mine * angle) / sine;
      theirs = Math.sin(theirs * angle) / sine;
    }
    if (cosine < 0) {
      theirs = -theirs;
    }
    x = mine * x + theirs * toX;
    y = mine * y + theirs * toY;
    z = mine * z + theirs * toZ;
    w = mine * w + theirs * toW;
  }

  /** Makes its angle so many times as large, up to half a turn. */
  void scale(double factor) {
    double size = Math.abs(w);
    double half = size < 1 ? Math.acos(size) : 0;
    if (half > 0) {
      double scaled = half * factor;
      if (scaled > WIDEST_HALF_ANGLE) {
        scaled = Math.max(half, WIDEST_HALF_ANGLE);
      }
      double stretch = Math.sin(scaled) / Math.sin(w < 0 ? -half : half);
      x *= stretch;
      y *= stretch;
      z *= stretch;
      w = Math.cos(scaled);
    }
  }

  /** Adds a turn in its own frame. */
  void multiply(Turn other) {
    double nextX = w * other.x + x * other.w + y * other.z - z * other.y;
    double nextY = w * other.y - x * other.z + y * other.w + z * other.x;
    double nextZ = w * other.z + x * other.y - y * other.x + z * other.w;
    w = w * other.w - x * other.x - y * other.y - z * other.z;
    x = nextX;
    y = nextY;
    z = nextZ;
  }

  void writeTo(Object list) {
    Raw.setNumber(list, 1, x);
    Raw.setNumber(list, 2, y);
    Raw.setNumber(list, 3, z);
    Raw.setNumber(list, 4, w);
  }
}
