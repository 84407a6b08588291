package dev.kickturn.host.internal.code;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.internal.link.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A plugin's classes on this JVM, in a class loader of their own. */
public final class JvmCode implements PluginCode {
  private static final int MOST_FRAMES = 20;
  private static final Pattern NOT_THE_AUTHORS =
      Pattern.compile(
          "(dev\\.kickturn\\.)?kotlin\\..*|(.*\\.)?Kickturn(Binder|Entry)|.*_Binding(\\$.*)?");

  private final PluginClassLoader loader;
  private final Entry entry;

  private JvmCode(PluginClassLoader loader, Entry entry) {
    this.loader = loader;
    this.entry = entry;
  }

  /**
   * Opens a jar or a folder of classes, and takes over its files.
   *
   * @throws InvalidInputException if it has no manifest, or not the entry that the manifest names
   */
  public static LoadedPlugin open(PluginFiles files, ClassLoader libraries) {
    Path location = files.location();
    try {
      Manifest manifest = files.manifest();
      String id = manifest.identity().id();
      Set<String> permissions =
          manifest.permissions().stream()
              .map(Manifest.PermissionUse::name)
              .collect(Collectors.toSet());
      PluginClassLoader loader = new PluginClassLoader(id, location, libraries);
      return new LoadedPlugin(
          id, permissions, manifest.declared(), files, load(loader, manifest.entry(), location));
    } catch (RuntimeException e) {
      files.close();
      throw e;
    }
  }

  @Override
  public void start(Guest plugin) {
    entry.start(plugin.functions());
  }

  @Override
  public void run(String where, Runnable call) {
    Watchdog.timed(loader.getName(), where, call);
  }

  @Override
  public String describe(Throwable error) {
    Throwable shown =
        error instanceof ExceptionInInitializerError && error.getCause() != null
            ? error.getCause()
            : error;
    return text(shown) + framesIn(loader.getName(), shown.getStackTrace());
  }

  @Override
  public void close() {
    close(loader);
  }

  private static JvmCode load(PluginClassLoader loader, String entryName, Path location) {
    try {
      Class<? extends Entry> entry = loader.loadClass(entryName).asSubclass(Entry.class);
      return new JvmCode(loader, entry.getConstructor().newInstance());
    } catch (ReflectiveOperationException
        | ClassCastException
        | LinkageError
        | SecurityException e) {
      close(loader);
      throw new InvalidInputException(
          location.toString(), "its entry class " + entryName + " cannot be loaded: " + e);
    }
  }

  /** The innermost line that the author wrote, such as {@code " (Stylish.java:12)"}, if any. */
  static String placeIn(String plugin, StackTraceElement[] stack) {
    return authorsFrames(plugin, stack).findFirst().map(JvmCode::place).orElse("");
  }

  /** The author's frames on one line, in the words of an exported plugin. */
  private static String framesIn(String plugin, StackTraceElement[] stack) {
    StringBuilder text = new StringBuilder();
    for (StackTraceElement frame : authorsFrames(plugin, stack).limit(MOST_FRAMES).toList()) {
      String method = frame.getClassName().replaceFirst(".*\\.", "") + "." + frame.getMethodName();
      text.append(
          text.isEmpty() ? place(frame) + " in " + method : ", from " + method + place(frame));
    }
    return text.toString();
  }

  private static Stream<StackTraceElement> authorsFrames(String plugin, StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .filter(frame -> plugin.equals(frame.getClassLoaderName()) && frame.getFileName() != null)
        .filter(frame -> !NOT_THE_AUTHORS.matcher(frame.getClassName()).matches());
  }

  private static String place(StackTraceElement frame) {
    return " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
  }

  /** An exception's {@code toString} is the plugin's code too, and may throw. */
  private static String text(Throwable error) {
    try {
      return error.toString();
    } catch (Throwable again) {
      return error.getClass().getName();
    }
  }

  private static void close(PluginClassLoader loader) {
    try {
      loader.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
