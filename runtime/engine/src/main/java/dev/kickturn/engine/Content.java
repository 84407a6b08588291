package dev.kickturn.engine;

/**
 * What an {@link Asset} shows over time. Every kind is immutable, and a later release may add one.
 */
public sealed interface Content permits Motion, Keyframes, Flipbook {
  /** In seconds. */
  float duration();
}
