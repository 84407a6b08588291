package dev.kickturn.binding;

import dev.kickturn.internal.link.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of any of the game's types, for a call that takes or gives more than one. It is not
 * converted until it is asked for, and can be handed back as it is.
 */
public interface GameValue {
  /** A number. */
  static GameValue of(double number) {
    return Values.any(Values.raw(number));
  }

  /** A boolean. */
  static GameValue of(boolean flag) {
    return Values.any(Values.raw(flag));
  }

  /** A string, or nil for null. */
  static GameValue of(@Nullable String text) {
    return Values.any(Values.raw(text));
  }

  /** Whether there is no value. */
  boolean isNil();

  /** What Luau's {@code type} says of it, such as {@code "vector"}. */
  String type();

  /** A table's keys, sorted. A list has none, and nor has any other value. */
  List<String> keys();

  /** The number, or the fallback if it is anything else. */
  double number(double fallback);

  /** The boolean, or the fallback if it is anything else. */
  boolean flag(boolean fallback);

  /** The string, or the fallback if it is anything else. */
  String text(String fallback);

  /** A table's field. It is nil if this is no table. */
  GameValue get(String key);

  /** The number of items in a list, and otherwise 0. */
  int size();

  /** A list's item, counted from 0. It is nil if there is none. */
  GameValue get(int index);
}
