package dev.kickturn.internal.calls;

import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameValue;
import org.jspecify.annotations.Nullable;

/** The plugin's store of JSON values. */
@GameApi(permission = "storage", inEveryBuild = true)
public interface StorageCalls {
  @GameCall("storage.get")
  GameValue stored(String key);

  /** Null deletes the key. */
  @GameCall("storage.set")
  void store(String key, @Nullable String value);

  @GameCall("storage.set")
  void store(String key, double value);

  @GameCall("storage.set")
  void store(String key, boolean value);

  @GameCall("storage.set")
  void storeValue(String key, GameValue value);

  /** Returns the sum. */
  @GameCall("storage.add")
  double addToStored(String key, double amount);

  @GameCall("storage.keys")
  String[] storedKeys();
}
