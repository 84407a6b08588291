package dev.kickturn;

import dev.kickturn.binding.GameValue;

/**
 * Turns values of one type into JSON and back. A handler or constructor asks for it with that type,
 * and the build writes the code, so nothing is found by reflection. It needs no permission.
 *
 * <pre>{@code
 * record Spot(String name, Vector at) {}
 *
 * @OnLoad void load(Json<List<Spot>> json, Storage storage) {
 *   List<Spot> spots = storage.get("spots", json, List.of());
 * }
 * }</pre>
 *
 * <p>The type is made of records, lists, arrays, maps with text or enums as keys, optionals, enums,
 * numbers, booleans, text, vectors and quaternions. A component {@code airTime} has the key {@code
 * air_time}. Unknown keys are passed over. A missing one reads as null or an empty optional where
 * the type allows that, and otherwise as 0, false or empty; so a record can gain components later.
 */
public interface Json<T> {
  /**
   * The text, on one line and with sorted keys. The game writes an empty list as {@code {}}.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  String encode(T value);

  /** As {@link #encode}, indented for people to read. */
  String encodePretty(T value);

  /** The value; or why the text is not JSON, or not of this type. */
  @CheckReturnValue
  Result<T> decode(String text);

  /** The value as the game's tables, for a call that takes any value. */
  GameValue toValue(T value);

  /** As {@link #decode}, from the game's tables. */
  @CheckReturnValue
  Result<T> fromValue(GameValue value);
}
