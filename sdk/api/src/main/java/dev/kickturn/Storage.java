package dev.kickturn;

import dev.kickturn.internal.GameStorage;
import dev.kickturn.internal.Limits;
import dev.kickturn.internal.ProvidedBy;
import java.util.List;

/**
 * Values that outlast the game, kept under the plugin's id. Needs the {@code storage} permission.
 *
 * <p>A key has 1 to {@value Limits#STORAGE_KEY_BYTES} bytes. The whole store is at most 1 MiB of
 * JSON; a write that would pass that throws and keeps the old value. Each write costs as much as
 * the store is large, so do not write on every tick. A getter returns its fallback if the key is
 * missing or holds another kind of value.
 */
@ProvidedBy(GameStorage.class)
public interface Storage {
  /** The number under this key. */
  double getNumber(String key, double fallback);

  /** The text under this key. */
  String getText(String key, String fallback);

  /** The boolean under this key. */
  boolean getFlag(String key, boolean fallback);

  /** The record, list or map under this key. */
  <T> T get(String key, Json<T> type, T fallback);

  /** Stores a record, a list or a map. */
  <T> void set(String key, Json<T> type, T value);

  /** Stores a finite number. */
  void set(String key, double value);

  /** Stores text. */
  void set(String key, String value);

  /** Stores a boolean. */
  void set(String key, boolean value);

  /** Adds to a number, which starts at 0, and returns the sum. */
  double add(String key, double amount);

  /** Deletes a key, if it is there. */
  void remove(String key);

  /** Every key, sorted. */
  List<String> keys();
}
