package dev.kickturn.internal.calls;

/** The game's permissions that Kickturn's calls need. */
public enum Permission {
  INPUT("input"),
  SKATER_ANIMATION("skater.animation");

  private final String id;

  Permission(String id) {
    this.id = id;
  }

  /** The game's name for it. */
  public String id() {
    return id;
  }
}
