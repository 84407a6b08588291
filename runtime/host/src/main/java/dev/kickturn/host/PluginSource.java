package dev.kickturn.host;

import dev.kickturn.host.internal.code.JvmCode;
import dev.kickturn.host.internal.code.LoadedPlugin;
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

  /** A plugin's jar, or a folder with the same content. Its classes are trusted code. */
  public static PluginSource of(Path location) {
    return classes(location, ClassLoader.getPlatformClassLoader());
  }

  /** A plugin that is not packaged yet, and so finds its libraries through another loader. */
  public static PluginSource classes(Path location, ClassLoader libraries) {
    return new PluginSource(location, () -> JvmCode.open(location, libraries));
  }

  public Path location() {
    return location;
  }

  LoadedPlugin open() {
    return opener.get();
  }
}
