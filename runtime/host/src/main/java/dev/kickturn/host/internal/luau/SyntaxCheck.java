package dev.kickturn.host.internal.luau;

import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.internal.link.ByteStrings;
import dev.kickturn.vm.internal.LuauVm;
import dev.kickturn.vm.internal.SpareVm;
import java.util.ArrayList;
import java.util.List;

/** Has Luau compile a plugin's sources, and runs none of them. */
public final class SyntaxCheck {
  private SyntaxCheck() {}

  /**
   * A line for each file that does not compile.
   *
   * @throws dev.kickturn.host.LuauUnavailableException if Luau cannot run here
   */
  public static List<String> faults(PluginFiles files) {
    List<String> faults = new ArrayList<>();
    List<String> sources = files.paths().stream().filter(PackagePaths::isSource).toList();
    if (sources.isEmpty()) {
      return faults;
    }
    try (LuauVm vm = SpareVm.takeOrStart()) {
      for (String path : sources) {
        byte[] source = files.readStart(path, GameManifest.MAX_SOURCE_BYTES + 1);
        if (source.length <= GameManifest.MAX_SOURCE_BYTES) {
          vm.openState(Bridge.driver("syntax.luau"));
          vm.receive(); // The driver asks for the file.
          vm.sendChunk(path, ByteStrings.decode(source));
          String fault = ByteStrings.readable(String.valueOf(vm.receive().get(0)));
          if (!fault.isEmpty()) {
            faults.add(files.describe(path) + fault.substring(Math.max(0, fault.indexOf(':'))));
          }
        }
      }
    }
    return faults;
  }
}
