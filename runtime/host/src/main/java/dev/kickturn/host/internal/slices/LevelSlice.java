package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes of level. Loading takes one update, in which there is no skater. */
@AutoService(Slice.class)
public final class LevelSlice implements Slice {
  /** Where the skater rides before any level is loaded. No event names it. */
  private static final String FIRST_LEVEL = "Simulator";

  private final List<String> wanted = new ArrayList<>();
  private @Nullable String level;
  private boolean loading;

  /** Leaves the level, if one was loaded, and loads this one in the next update. */
  public void load(String name) {
    wanted.add(name);
  }

  public boolean isLoading() {
    return loading;
  }

  @Override
  public void serve(Guest plugin) {
    plugin
        .functions()
        .define("level.current", it -> Tables.of("name", level == null ? FIRST_LEVEL : level));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW) {
      loading = !wanted.isEmpty();
      for (String name : wanted) {
        if (level != null) {
          world.send("level_unloading", level);
        }
        level = name;
        world.send("level_loaded", name);
      }
      wanted.clear();
    }
  }

  @Override
  public List<ScenarioKey> scenarioKeys() {
    return List.of(
        ScenarioKey.of(
            "level",
            LevelSlice.class,
            value -> {
              String name = value.asText();
              return levels -> levels.load(name);
            }));
  }
}
