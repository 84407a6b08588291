package dev.kickturn.host.internal.slices.animation;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.host.drivers.GameClips;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import java.nio.file.Path;

/** {@code reskate.animation}, over the one skater that all plugins animate. */
@AutoService(Slice.class)
public final class AnimationSlice implements Slice, GameClips {
  private final GameLibrary library = new GameLibrary();
  private final Stage stage = new Stage();

  public Stage stage() {
    return stage;
  }

  @Override
  public void add(String name, Path file) {
    library.add(name, FasFile.read(file.toString(), file).decode());
  }

  @Override
  public void serve(Guest plugin) {
    ClipStore clips = new ClipStore(plugin, library);
    new PluginAnimation(plugin, stage, clips).define(plugin.functions());
    new ClipTools(plugin, clips, library).define(plugin.functions());
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW) {
      stage.draw(world);
    }
  }
}
