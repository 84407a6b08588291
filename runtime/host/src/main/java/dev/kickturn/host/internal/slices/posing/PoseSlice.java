package dev.kickturn.host.internal.slices.posing;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.engine.Pose;
import dev.kickturn.engine.Rotation;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.drivers.Stubs;
import dev.kickturn.host.internal.report.PosedJoints;
import dev.kickturn.host.internal.slices.animation.AnimationSlice;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Lease;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.host.report.DrawnLayer;
import dev.kickturn.host.report.Posed;
import dev.kickturn.internal.calls.HostCalls;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** {@code skater.pose} and {@code reach}, over the clip. */
@AutoService(Slice.class)
public final class PoseSlice implements Slice {
  private static final int MOST_JOINTS = 64;
  private static final int NEWEST_MOST_JOINTS = 393;

  private final Lease poseLease = new Lease();
  private final Lease armLease = new Lease();
  private PoseRequest request = new PoseRequest(List.of(), 0, false);
  private @Nullable Reach reach;
  private List<DrawnLayer> told = List.of();
  private Optional<Posed> posed = Optional.empty();

  /** What the last update drew. */
  public Optional<Posed> posed() {
    return posed;
  }

  @Override
  public void serve(Guest plugin) {
    boolean knowsPlace = !plugin.world().stubs().isRemoved(Stubs.PLACE);
    int most = plugin.build() == GameBuild.NEWEST ? NEWEST_MOST_JOINTS : MOST_JOINTS;
    Functions functions = plugin.functions();
    functions.define("skater.pose", it -> pose(plugin, PoseRequest.read(it, most, knowsPlace)));
    functions.define("skater.reach", it -> reach(plugin, it.at(0)));
    functions.defineForKickturn(HostCalls.SHOW_TRACKS, it -> told = layers(plugin, it.at(0)));
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase != Phase.POSE) {
      return;
    }
    Pose pose = world.get(AnimationSlice.class).stage().pose();
    Optional<Guest> poser = poseLease.holder().filter(any -> request.seenHere());
    poser.ifPresent(
        any -> request.changes().forEach(change -> change.apply(pose, request.weight())));
    if (reach != null && reach.seenHere() && armLease.holder().isPresent()) {
      reach.apply(pose);
    }
    posed = poser.map(plugin -> new PosedJoints(plugin.id(), rotations(pose), told));
  }

  private Outcome pose(Guest plugin, PoseRequest next) {
    if (next.changes().isEmpty()) {
      return poseLease.release(plugin);
    }
    Outcome outcome = poseLease.take(plugin, "poses the skater");
    if (outcome.ok()) {
      request = next;
      told = List.of();
    }
    return outcome;
  }

  private Outcome reach(Guest plugin, Argument goal) {
    if (goal.isNil()) {
      return armLease.release(plugin);
    }
    Reach next = Reach.read(goal);
    Outcome outcome = armLease.take(plugin, "holds the skater's arm");
    reach = outcome.ok() ? next : reach;
    return outcome;
  }

  private SortedMap<Integer, Rotation> rotations(Pose pose) {
    SortedMap<Integer, Rotation> rotations = new TreeMap<>();
    request
        .changes()
        .forEach(change -> rotations.put(change.joint(), pose.get(change.joint()).rotation()));
    return Collections.unmodifiableSortedMap(rotations);
  }

  private static List<DrawnLayer> layers(Guest plugin, Argument tracks) {
    return tracks.items().stream()
        .filter(track -> track.field("weight").number() > 0)
        .<DrawnLayer>map(
            track ->
                new PosedJoints.Track(
                    plugin.id(),
                    track.field("serial").whole(),
                    track.field("layer").text(),
                    track.field("time").number(),
                    track.field("weight").number(),
                    track.field("mirrored").flag()))
        .toList();
  }
}
