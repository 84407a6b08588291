package dev.kickturn.internal.calls;

import org.jspecify.annotations.Nullable;

/** The plugin's store of JSON values. */
@Needs(Permission.STORAGE)
public interface StorageCalls {
  @HostCall("storage.get")
  @Nullable Object stored(String key);

  /** Null deletes the key. */
  @HostCall("storage.set")
  void store(String key, @Nullable Object value);

  /** Returns the sum. */
  @HostCall("storage.add")
  double addToStored(String key, double amount);

  @HostCall("storage.keys")
  String[] storedKeys();
}
