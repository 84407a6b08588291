package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.classlib.internal.Luau;
import org.jspecify.annotations.Nullable;

/**
 * A class's name and place among the types. The object is the runtime's own table for the class.
 */
public final class KClass {
  private KClass() {}

  public String getName() {
    KClass item = getComponentType();
    return item == null ? ownName() : "[" + item.descriptor();
  }

  public String getTypeName() {
    KClass item = getComponentType();
    return item == null ? ownName() : item.getTypeName() + "[]";
  }

  /** The compiler numbers local and anonymous classes after the dollar sign. */
  public String getSimpleName() {
    KClass item = getComponentType();
    return item == null ? simpleName(ownName()) : item.getSimpleName() + "[]";
  }

  /** A class whose own name has a dollar sign is taken for a nested one. */
  public @Nullable String getCanonicalName() {
    String name = getTypeName();
    return matches(name, "%$%d") ? null : name.replace('$', '.');
  }

  public String getPackageName() {
    KClass item = getComponentType();
    return item != null
        ? item.getPackageName()
        : isPrimitive() ? "java.lang" : packageOf(ownName());
  }

  public boolean isAnonymousClass() {
    return !isArray() && matches(ownName(), "%$%d+$");
  }

  public @Nullable KClass componentType() {
    return getComponentType();
  }

  public KClass asSubclass(KClass parent) {
    if (!parent.isAssignableFrom(this)) {
      throw new ClassCastException(toString());
    }
    return this;
  }

  @Luau("$0.item")
  public native boolean isArray();

  @Luau("$0.zero or $0.name==\"void\"")
  public native boolean isPrimitive();

  @Luau("$0.isInterface")
  public native boolean isInterface();

  public boolean isEnum() {
    return (Object) getSuperclass() == Enum.class;
  }

  public boolean isRecord() {
    return (Object) getSuperclass() == Record.class;
  }

  @Luau("classObject($0.item)")
  public native @Nullable KClass getComponentType();

  @Luau("classObject($0.parent)")
  public native @Nullable KClass getSuperclass();

  @Luau("$1 and isInstance($1,$0)")
  public native boolean isInstance(@Nullable Object object);

  @Luau("isSubtype($1,$0)")
  public native boolean isAssignableFrom(KClass other);

  public @Nullable Object cast(@Nullable Object object) {
    if (object != null && !isInstance(object)) {
      throw new ClassCastException(
          "Cannot cast " + object.getClass().getName() + " to " + getName());
    }
    return object;
  }

  public Object @Nullable [] getEnumConstants() {
    return values();
  }

  public boolean desiredAssertionStatus() {
    return false;
  }

  @Override
  public String toString() {
    return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
  }

  private String descriptor() {
    String name = getName();
    if (isPrimitive()) {
      return name.equals("boolean") ? "Z" : name.equals("long") ? "J" : initial(name);
    }
    return isArray() ? name : "L" + name + ";";
  }

  @Luau("$0.name")
  private native String ownName();

  /** The analysis links each enum's own {@code values} for this, so it needs a body. */
  @Luau(value = "$0.values and $0.values()", effect = Effect.RUNS_JAVA)
  private Object @Nullable [] values() {
    return null;
  }

  @Luau("string.match($0,\"[.$]%d*([^.$]*)$\") or $0")
  private static native String simpleName(String name);

  @Luau("string.match($0,\"^(.*)%.\") or \"\"")
  private static native String packageOf(String name);

  @Luau("string.find($0,$1)~=nil")
  private static native boolean matches(String name, String luauPattern);

  @Luau("string.upper(string.sub($0,1,1))")
  private static native String initial(String name);
}
