package dev.kickturn.internal.link;

/** What the generated {@code KickturnEntry} implements. Both engines start a plugin from it. */
public interface Entry {
  /** Constructs the plugin's classes and registers their handlers. */
  void start(Link game);
}
