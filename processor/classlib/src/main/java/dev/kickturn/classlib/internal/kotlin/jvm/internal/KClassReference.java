package dev.kickturn.classlib.internal.kotlin.jvm.internal;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.Patch;
import kotlin.jvm.JvmClassMappingKt;
import kotlin.reflect.KClass;
import org.jspecify.annotations.Nullable;

/** {@code Foo::class}, without the tables of function types and names that the original has. */
@Patch
public abstract class KClassReference {
  static {
    // Takes the place of the initialiser that fills a table.
  }

  @SuppressWarnings("NullAway.Init") // The original's constructor sets it.
  private Class<?> jClass;

  public @Nullable String getSimpleName() {
    String builtIn = builtInName(jClass);
    return builtIn != null
        ? builtIn.substring(builtIn.lastIndexOf('.') + 1)
        : jClass.isAnonymousClass() ? null : jClass.getSimpleName();
  }

  public @Nullable String getQualifiedName() {
    String builtIn = builtInName(jClass);
    return builtIn != null ? "kotlin." + builtIn : jClass.getCanonicalName();
  }

  public boolean isInstance(@Nullable Object value) {
    return JvmClassMappingKt.getJavaObjectType((KClass<?>) this).isInstance(value);
  }

  /** The name below the package {@code kotlin} of a Java class that Kotlin shows as its own. */
  private static @Nullable String builtInName(Class<?> type) {
    Class<?> item = type.getComponentType();
    if (item != null) {
      return item.isPrimitive() ? builtInName(item) + "Array" : "Array";
    }
    String name = type.getSimpleName();
    String listed = " " + name + " ";
    if (type.isPrimitive()) {
      return capitalise(name);
    } else if (!type.getName().startsWith("java.")) {
      return null;
    } else if (" Collection Iterable Iterator List ListIterator Map Set ".contains(listed)) {
      return "collections." + name;
    }
    return switch (name) {
      case "Object" -> "Any";
      case "Integer" -> "Int";
      case "Character" -> "Char";
      case "Entry" -> "collections.Map.Entry";
      default ->
          (" Boolean Byte CharSequence Cloneable Comparable Double Enum Float Long Number Short"
                      + " String Throwable ")
                  .contains(listed)
              ? name
              : null;
    };
  }

  @Luau("string.upper(string.sub($0,1,1))..string.sub($0,2)")
  private static native String capitalise(String name);
}
