package dev.kickturn.internal.calls;

import dev.kickturn.Outcome;
import dev.kickturn.Placement;
import dev.kickturn.binding.Buffer;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import dev.kickturn.binding.GameHas;
import dev.kickturn.binding.GameValue;
import org.jspecify.annotations.Nullable;

/** What the animator asks of the game. */
@GameApi(permission = {"skater.animation", "skater.read"})
public interface LayerCalls {
  /** The table is the animator's own, which it fills again on each tick. */
  @GameCall("skater.pose")
  Outcome pose(GameValue joints, double weight);

  @GameCall("skater.pose")
  void stopPosing();

  @GameHas("skater.pose")
  boolean canPose();

  /** Only after {@link #canReadPose}, so no plugin is said to need it. */
  @GameCall(value = "skater.read_pose", inEveryBuild = true)
  @Nullable Buffer readPose();

  @GameHas("skater.read_pose")
  boolean canReadPose();

  @GameCall("skater.joint")
  @Nullable Placement joint(int joint);

  @GameCall(value = "package.read", inEveryBuild = true)
  @Nullable Buffer read(String path);
}
