package dev.kickturn.host.skater;

/** What the skater is doing. Only {@link #AIR} counts as a jump. */
public enum Activity {
  RIDING("rides"),
  AIR("jumps"),
  GRINDING("grinds"),
  WIPEOUT("bails");

  private final String doing;

  Activity(String doing) {
    this.doing = doing;
  }

  /** A verb for a timeline. */
  public String doing() {
    return doing;
  }
}
