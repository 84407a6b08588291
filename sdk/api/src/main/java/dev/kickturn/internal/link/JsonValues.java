package dev.kickturn.internal.link;

import dev.kickturn.Quaternion;
import dev.kickturn.Vector;
import org.jspecify.annotations.Nullable;

/** What generated code needs beyond {@link Values} to read JSON, which anyone may have typed. */
public final class JsonValues {
  private JsonValues() {}

  /**
   * Returns the value if it is nil or of this kind, and otherwise throws.
   *
   * @param kind a type of Luau's, {@code list} or {@code object}
   */
  public static @Nullable Object expect(@Nullable Object raw, String kind, String place) {
    String found = Raw.typeOf(raw);
    if (found.equals("table")) {
      // The game reads [] and {} alike.
      boolean empty = Raw.length(Raw.keys(raw)) == 0;
      boolean wanted = kind.equals("list") || kind.equals("object");
      found = empty && wanted ? kind : Raw.sequenceLength(raw) > 0 ? "list" : "object";
    }
    if (raw != null && !found.equals(kind)) {
      throw new IllegalStateException(place + " is " + a(found) + ", not " + a(kind));
    }
    return raw;
  }

  public static Vector vector(@Nullable Object raw) {
    return raw == null ? new Vector(0, 0, 0) : new Vector(part(raw, 0), part(raw, 1), part(raw, 2));
  }

  public static Quaternion quaternion(@Nullable Object raw) {
    return raw == null
        ? new Quaternion(0, 0, 0, 1)
        : new Quaternion(part(raw, 0), part(raw, 1), part(raw, 2), part(raw, 3));
  }

  /** Some builds cannot write a vector, and none reads one back. */
  public static @Nullable Object raw(@Nullable Vector vector) {
    if (vector == null) {
      return null;
    }
    Object list = Raw.newList();
    Raw.add(list, Values.raw(vector.x()));
    Raw.add(list, Values.raw(vector.y()));
    Raw.add(list, Values.raw(vector.z()));
    return list;
  }

  public static IllegalStateException unknownWord(String word, String type) {
    return new IllegalStateException("\"" + word + "\" is no " + type);
  }

  private static double part(Object list, int index) {
    if (index >= Raw.length(list)) {
      throw new IllegalStateException("a list of " + Raw.length(list) + " numbers is too short");
    }
    return Values.number(expect(Raw.item(list, index), "number", "an item"));
  }

  private static String a(String kind) {
    return (kind.equals("object") ? "an " : "a ") + kind;
  }
}
