package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Luau;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Rename;

/** Object, without monitors. */
public class KObject {
  @Rename("getClass")
  @Luau("classObject(infoOf($0))")
  public final native Class<?> ownClass();

  @Override
  @Luau("identityHash($0)")
  public native int hashCode();

  @Override
  @Luau("$0==$1")
  public native boolean equals(@Nullable Object other);

  @Override
  public String toString() {
    return getClass().getName() + "@" + Integer.toHexString(hashCode());
  }

  @Override
  protected Object clone() throws CloneNotSupportedException {
    if (!(this instanceof Cloneable)) {
      throw new CloneNotSupportedException(getClass().getName());
    }
    return copy();
  }

  @Luau("cloneObject($0)")
  private Object copy() {
    return this;
  }
}
