package dev.kickturn.internal;

import dev.kickturn.Json;
import dev.kickturn.Storage;
import dev.kickturn.internal.calls.StorageCalls;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** {@link Storage} over the game's calls. */
public final class GameStorage implements Storage {
  private final StorageCalls game;

  public GameStorage(StorageCalls game) {
    this.game = game;
  }

  @Override
  public double getNumber(String key, double fallback) {
    return game.stored(key).number(fallback);
  }

  @Override
  public String getText(String key, String fallback) {
    return game.stored(key).text(fallback);
  }

  @Override
  public boolean getFlag(String key, boolean fallback) {
    return game.stored(key).flag(fallback);
  }

  @Override
  public <T> T get(String key, Json<T> type, T fallback) {
    return type.fromValue(game.stored(key)).orElse(fallback);
  }

  @Override
  public <T> void set(String key, Json<T> type, T value) {
    game.storeValue(key, type.toValue(value));
  }

  @Override
  public void set(String key, double value) {
    game.store(key, value);
  }

  @Override
  public void set(String key, String value) {
    game.store(key, Objects.requireNonNull(value, "value"));
  }

  @Override
  public void set(String key, boolean value) {
    game.store(key, value);
  }

  @Override
  public double add(String key, double amount) {
    return game.addToStored(key, amount);
  }

  @Override
  public void remove(String key) {
    game.store(key, null);
  }

  @Override
  public List<String> keys() {
    String[] keys = game.storedKeys();
    Arrays.sort(keys);
    return List.of(keys);
  }
}
