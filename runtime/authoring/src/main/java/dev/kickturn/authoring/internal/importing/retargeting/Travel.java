package dev.kickturn.authoring.internal.importing.retargeting;

/** What becomes of the way that a take covers along the ground. */
public enum Travel {
  /** Steps are kept, so that planted feet stay put, unless he walks or runs away. */
  AUTO,
  KEEP,
  /** He stays in place, as on a treadmill. */
  REMOVE
}
