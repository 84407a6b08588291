package dev.kickturn.internal.calls;

/** The game's permissions that Kickturn's calls need. */
public enum Permission {
  CONSOLE("console"),
  EVENTS_SKATER("events.skater"),
  EVENTS_TRICKS("events.tricks"),
  FILES("files"),
  INPUT("input"),
  MENU("menu"),
  OVERLAY("overlay"),
  SKATER_ANIMATION("skater.animation"),
  SKATER_READ("skater.read"),
  STORAGE("storage"),
  THROWDOWNS("throwdowns");

  private final String id;

  Permission(String id) {
    this.id = id;
  }

  /** The game's name for it. */
  public String id() {
    return id;
  }
}
