package dev.kickturn.engine;

/** What an {@link Asset} shows over time. All three kinds are immutable. */
public sealed interface Content permits Motion, Keyframes, Flipbook {
  /** In seconds. */
  float duration();
}
