package dev.kickturn.host.internal.slices.animation;

import com.google.auto.service.AutoService;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;

/** {@code reskate.animation}, over the one skater that all plugins animate. */
@AutoService(Slice.class)
public final class AnimationSlice implements Slice {
  private final Stage stage = new Stage();

  public Stage stage() {
    return stage;
  }

  @Override
  public void serve(Guest plugin) {
    new PluginAnimation(plugin, stage).define(plugin.functions());
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW) {
      stage.draw(world);
    }
  }
}
