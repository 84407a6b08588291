package dev.kickturn.host;

import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.internal.code.CallLimit;
import dev.kickturn.host.internal.code.JvmCode;
import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.luau.LuauCode;
import dev.kickturn.vm.internal.VmUnavailableException;
import java.nio.file.Path;
import java.util.function.Supplier;

/** Where a plugin is, and how to run its code. The host opens it afresh for each load. */
public final class PluginSource {
  private final Path location;
  private final Supplier<LoadedPlugin> opener;

  PluginSource(Path location, Supplier<LoadedPlugin> opener) {
    this.location = location;
    this.opener = opener;
  }

  /**
   * A zip or mod folder, which runs on Luau; or a jar or a folder with a jar's content, whose
   * classes are trusted code.
   */
  public static PluginSource of(Path location) {
    return new PluginSource(location, () -> open(PluginFiles.open(location)));
  }

  /** A plugin that is not packaged yet, and so finds its libraries through another loader. */
  public static PluginSource classes(Path location, ClassLoader libraries) {
    return new PluginSource(location, () -> JvmCode.open(PluginFiles.open(location), libraries));
  }

  public Path location() {
    return location;
  }

  LoadedPlugin open() {
    try {
      return opener.get();
    } catch (VmUnavailableException e) {
      throw new LuauUnavailableException(String.valueOf(e.getMessage()));
    }
  }

  private static LoadedPlugin open(PluginFiles files) {
    return files.holdsClasses()
        ? JvmCode.open(files, ClassLoader.getPlatformClassLoader())
        : LuauCode.open(files, CallLimit.current());
  }
}
