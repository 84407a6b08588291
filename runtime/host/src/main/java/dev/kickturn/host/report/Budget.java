package dev.kickturn.host.report;

import dev.kickturn.internal.Limits;

/** Something of which the game gives each plugin only so much. */
public enum Budget {
  /** The poses of the clips that it holds. */
  POSE_BYTES(Limits.POSE_BYTES),
  REPLACEMENTS(Limits.REPLACEMENTS),
  ACTIONS(Limits.ACTIONS),
  /** Calls of {@code play} in a second, the refused ones too. */
  PLAYS(Limits.CONTROL_CALLS),
  /** Log lines in a second, the dropped ones too. */
  LOG_LINES(Limits.LOG_LINES),
  /** Toasts within {@link Limits#TOAST_SECONDS}, with those that were refused. */
  TOASTS(Limits.TOASTS),
  TIMERS(Limits.TIMERS),
  COMMANDS(Limits.COMMANDS),
  WIDGETS(Limits.WIDGETS),
  /** Its store as JSON, measured at each write. */
  STORAGE_BYTES(Limits.STORAGE_BYTES);

  private final long limit;

  Budget(long limit) {
    this.limit = limit;
  }

  public long limit() {
    return limit;
  }
}
