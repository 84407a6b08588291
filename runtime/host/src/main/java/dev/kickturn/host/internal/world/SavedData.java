package dev.kickturn.host.internal.world;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the game keeps for one plugin id from one start to the next. Both maps may be changed.
 *
 * @param storage each value is a Boolean, Double or String, or a List or Map of such
 * @param files the plugin's data folder, by path
 */
public record SavedData(Map<String, Object> storage, Map<String, byte[]> files) {
  public static SavedData of(Map<String, Object> storage) {
    return new SavedData(new TreeMap<>(storage), new HashMap<>());
  }
}
