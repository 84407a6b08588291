package dev.kickturn.classlib.internal.java.lang;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Enum, without TeaVM's reflection. */
public abstract class KEnum<E extends KEnum<E>> implements Comparable<E>, Serializable {
  private final String name;
  private final int ordinal;

  protected KEnum(String name, int ordinal) {
    this.name = name;
    this.ordinal = ordinal;
  }

  public static KEnum<?> valueOf(Class<?> type, @Nullable String name) {
    if (name == null) {
      throw new NullPointerException("Name is null");
    }
    for (Object constant : type.getEnumConstants()) {
      if (((KEnum<?>) constant).name.equals(name)) {
        return (KEnum<?>) constant;
      }
    }
    throw new IllegalArgumentException(
        "No enum constant " + type.getName().replace('$', '.') + "." + name);
  }

  public final String name() {
    return name;
  }

  public final int ordinal() {
    return ordinal;
  }

  /** A constant with a body is of a subclass. */
  public final Class<?> getDeclaringClass() {
    Class<?> parent = getClass().getSuperclass();
    return parent == Enum.class ? getClass() : parent;
  }

  @Override
  public final int compareTo(E other) {
    return ordinal - other.ordinal();
  }

  @Override
  public String toString() {
    return name;
  }
}
