package dev.kickturn.host.internal.luau;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.calls.CallShape;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.GameRules;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.internal.base.Guest;
import dev.kickturn.host.internal.base.Permissions;
import dev.kickturn.host.internal.code.LoadedPlugin;
import dev.kickturn.host.internal.code.PluginCode;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.internal.calls.Game;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A plugin's Luau in a VM state of its own. */
public final class LuauCode implements PluginCode {

  private final Sources sources;
  private final Permissions permissions;
  private final Duration callLimit;
  private final LuauVm vm;
  private @Nullable Bridge bridge;

  private LuauCode(Sources sources, Permissions permissions, Duration callLimit) {
    this.sources = sources;
    this.permissions = permissions;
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
      return new LoadedPlugin(
          id, granted, files, new LuauCode(sources, new Permissions(granted), callLimit));
    } catch (RuntimeException e) {
      files.close();
      throw e;
    }
  }

  @Override
  public void start(Game game, Guest guest) {
    Unsimulated unsimulated =
        new Unsimulated(name -> guest.report(new Happenings.NotSimulated(guest.id(), name)));
    bridge = new Bridge(vm, sources, game::now, callLimit);
    List<CallShape> calls =
        CallShape.all().stream()
            .filter(call -> call.inOlderGames() || !guest.isInOlderGame())
            .toList();
    bridge.start(new Calls(game, calls, permissions, unsimulated, bridge.values()));
  }

  @Override
  public String describe(Throwable error) {
    return error instanceof LuauError
        ? Utf8.readable(String.valueOf(error.getMessage()))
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
