package dev.kickturn.host.internal.code;

import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.util.List;
import java.util.Set;

/** A plugin that is ready to start. Permissions go by the game's names. */
public record LoadedPlugin(
    String id,
    Set<String> permissions,
    List<Manifest.Declared> declared,
    PluginFiles files,
    PluginCode code) {
  public void close() {
    code.close();
    files.close();
  }
}
