package dev.kickturn.classlib.internal.java.lang;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.java.io.KPrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** System, whose output streams lead to the game's log. */
public final class KSystem {
  public static final KPrintStream out = new KPrintStream("info");
  public static final KPrintStream err = new KPrintStream("error");

  private KSystem() {}

  /** The body shows the analysis that items move from one array to the other. */
  @Luau("copyItems($0,$1,$2,$3,$4)")
  public static void arraycopy(Object source, int from, Object target, int to, int length) {
    ((Object[]) target)[to] = ((Object[]) source)[from];
  }

  @Luau("if type($0)==\"table\" then identityHash($0) else 0")
  public static native int identityHashCode(@Nullable Object object);

  @Luau("exactToLong(os.time()*1000)")
  public static native long currentTimeMillis();

  @Luau("doubleToLong(reskate.time.now()*1e6)")
  public static native long nanoTime();

  @Luau("\"\\n\"")
  public static native String lineSeparator();

  public static @Nullable String getProperty(String key) {
    return Settings.VALUES.get(key);
  }

  public static @Nullable String getProperty(String key, @Nullable String fallback) {
    return Settings.VALUES.getOrDefault(key, fallback);
  }

  public static @Nullable String setProperty(String key, String value) {
    return Settings.VALUES.put(key, Objects.requireNonNull(value));
  }

  public static @Nullable String clearProperty(String key) {
    return Settings.VALUES.remove(key);
  }

  /** It is only a hint, and the game offers no way to pass it on. */
  public static void gc() {}

  /** The system properties, apart so that only a plugin that asks for one pays for them. */
  private static final class Settings {
    static final Map<String, String> VALUES = new HashMap<>();

    static {
      VALUES.put("line.separator", "\n");
    }
  }
}
