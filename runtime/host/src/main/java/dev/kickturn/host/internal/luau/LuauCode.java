package dev.kickturn.host.internal.luau;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.GameRules;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.code.PluginCode;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.internal.link.ByteStrings;
import dev.kickturn.vm.internal.LuauVm;
import dev.kickturn.vm.internal.SpareVm;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A plugin's Luau in a VM state of its own. */
public final class LuauCode implements PluginCode {
  /** How many times as long as native Luau this VM takes. docs/luau-engine.md has the basis. */
  private static final double SLOWDOWN = 4;

  private final Sources sources;

  private final Duration callLimit;
  private final List<String> warnings;
  private final LuauVm vm;
  private @Nullable Bridge bridge;

  private LuauCode(Sources sources, List<String> warnings, Duration callLimit) {
    this.warnings = warnings;
    this.sources = sources;

    this.callLimit = callLimit;
    vm = SpareVm.takeOrStart();
  }

  /**
   * Opens a zip or mod folder, and takes over its files.
   *
   * @throws InvalidInputException if the game would refuse the plugin
   */
  public static LoadedPlugin open(PluginFiles files, Duration callLimit) {
    try {
      GameManifest manifest = GameManifest.read(files);
      String id = GameRules.requireId(files.location());
      Set<String> granted = Set.copyOf(manifest.permissions());
      Sources sources = new Sources(files, manifest.entry());
      // The author of a plugin that Kickturn built has had the compiler's warnings.
      boolean exported = files.resolve(Manifest.FILE_NAME).isPresent();
      List<Manifest.Declared> declared = exported ? files.manifest().declared() : List.of();
      List<String> warnings = exported ? List.of() : manifest.warnings();
      return new LoadedPlugin(
          id, granted, declared, files, new LuauCode(sources, warnings, callLimit));
    } catch (RuntimeException e) {
      files.close();
      throw e;
    }
  }

  @Override
  public void start(Guest plugin) {
    warnings.forEach(
        it -> plugin.report(new Happenings.Warned("takes " + plugin.id() + ", but " + it)));
    bridge = new Bridge(vm, sources, plugin, callLimit);
    bridge.start();
  }

  @Override
  public OptionalDouble takeMillis() {
    OptionalDouble inVm = bridge == null ? OptionalDouble.empty() : bridge.takeMillis();
    return inVm.isPresent() ? OptionalDouble.of(inVm.getAsDouble() / SLOWDOWN) : inVm;
  }

  @Override
  public String describe(Throwable error) {
    return error instanceof LuauError
        ? ByteStrings.readable(String.valueOf(error.getMessage()))
        : error.toString();
  }

  @Override
  public void close() {
    if (bridge == null || bridge.finish()) {
      SpareVm.keep(vm);
    } else {
      vm.close();
    }
  }
}
