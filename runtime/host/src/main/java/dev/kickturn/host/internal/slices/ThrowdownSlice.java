package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import java.util.List;

/** Contests. The simulated player never hosts one, and plays no S.K.A.T.E. */
@AutoService(Slice.class)
public final class ThrowdownSlice implements Slice {
  private boolean running;

  public boolean isRunning() {
    return running;
  }

  public void setRunning(boolean running, World world) {
    if (running != this.running) {
      this.running = running;
      world.send("throwdown", Tables.of("phase", running ? "started" : "ended"));
      world.journal().add(new Happenings.Throwdown(running));
    }
  }

  @Override
  public void serve(Guest plugin) {
    plugin
        .functions()
        .define(
            "throwdowns.state",
            it -> Tables.of("active", running, "host", false, "skate", List.of()));
  }
}
