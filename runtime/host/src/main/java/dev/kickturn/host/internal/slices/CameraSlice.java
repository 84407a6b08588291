package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.camera.Camera;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.host.drivers.CameraDriver;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Lease;
import dev.kickturn.host.internal.world.Phase;
import dev.kickturn.host.internal.world.ScenarioKey;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.host.internal.world.Tables;
import dev.kickturn.host.internal.world.World;
import dev.kickturn.internal.GameNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The camera. There is no session, so nobody can be followed. */
@AutoService(Slice.class)
public final class CameraSlice implements Slice, CameraDriver {
  private static final double OWN_FOV = 65;
  private static final double NEAREST_TARGET = 0.01;
  private static final double SHORTEST_AXIS = 1e-4;

  private final Lease offer = new Lease();
  private final List<Camera.Cycle> cycled = new ArrayList<>();
  private @Nullable Guest holder;
  private @Nullable Guest shownBy;
  private @Nullable Guest freedBy;
  private @Nullable Guest flownBy;
  private Lens wanted = new Lens(Vector3.ZERO, Vector3.Z, Vector3.Y, OWN_FOV);
  private Lens shown = wanted;

  /** Both directions have length 1, and are at right angles. */
  public record Lens(Vector3 eye, Vector3 forward, Vector3 up, double fov) {
    static Lens of(Vector3 eye, Vector3 forward, Vector3 roughlyUp, double fov) {
      Vector3 ahead = forward.times(1 / forward.length());
      Vector3 up = ahead.cross(roughlyUp).cross(ahead);
      return new Lens(eye, ahead, up.times(1 / up.length()), fov);
    }
  }

  @Override
  public Camera.View view() {
    return new Camera.View(Tables.vector(shown.eye()), Tables.vector(shown.forward()), shown.fov());
  }

  @Override
  public Optional<String> shownBy() {
    return Optional.ofNullable(shownBy).map(Guest::id);
  }

  @Override
  public boolean isFree() {
    return freedBy != null;
  }

  @Override
  public void cycle(Camera.Cycle way) {
    cycled.add(way);
  }

  /** The camera as it is shown. */
  public Lens lens() {
    return shown;
  }

  /** Whether a plugin offers a view that the player can cycle to. */
  public boolean isOffered() {
    return offer.holder().isPresent();
  }

  /** How far a place is to the right of the camera, above it and in front of it. */
  public Vector3 inView(Vector3 place) {
    Vector3 way = place.minus(shown.eye());
    return new Vector3(
        way.dot(shown.forward().cross(shown.up())), way.dot(shown.up()), way.dot(shown.forward()));
  }

  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    functions.define("camera.look", it -> take(plugin, look(it)));
    functions.define("camera.set", it -> take(plugin, set(it)));
    functions.define("camera.follow", it -> follow(plugin, it.at(0)));
    functions.defineAction("camera.release", it -> holder = unless(plugin, holder));
    functions.define("camera.held", it -> new Tables.Results(Tables.results(held(plugin))));
    functions.define("camera.get", it -> reading());
    functions.define("camera.free", it -> free(plugin, it.at(0).flag()));
    functions.define("camera.pad_flight", it -> fly(plugin, it.at(0).flag()));
    functions.define("camera.cycle", it -> offer(plugin, it.at(0)));
    plugin.whenStopped(
        () -> {
          holder = unless(plugin, holder);
          freedBy = unless(plugin, freedBy);
          flownBy = unless(plugin, flownBy);
        });
  }

  @Override
  public void update(Phase phase, World world) {
    if (phase == Phase.SHOW) {
      shownBy = holder;
      shown = holder != null ? wanted : behind(SkaterSlice.placement(world));
      for (Camera.Cycle way : cycled) {
        offer
            .holder()
            .ifPresentOrElse(
                it -> world.later("camera_cycle", () -> it.fire("camera_cycle", GameNames.of(way))),
                () -> world.journal().add(new Happenings.Missed("no plugin offers a view")));
      }
      cycled.clear();
    }
  }

  @Override
  public List<ScenarioKey> scenarioKeys() {
    return List.of(
        ScenarioKey.of(
            "camera",
            CameraSlice.class,
            value -> {
              Camera.Cycle way = value.asChoice(Camera.Cycle.class);
              return camera -> camera.cycle(way);
            }));
  }

  private static Lens behind(Transform skater) {
    Vector3 back = skater.rotation().apply(new Vector3(-3, 0.6, 0));
    return Lens.of(skater.position().plus(back), back.times(-1), Vector3.Y, OWN_FOV);
  }

  private static Lens look(Arguments arguments) {
    Vector3 eye = arguments.at(0).vector();
    Vector3 forward = arguments.at(1).vector().minus(eye);
    double fov = fov(arguments.at(2));
    if (forward.length() <= NEAREST_TARGET) {
      throw arguments.at(1).fault("is where the camera is");
    }
    boolean vertical = forward.cross(Vector3.Y).length() <= SHORTEST_AXIS * forward.length();
    return Lens.of(eye, forward, vertical ? Vector3.X.cross(forward) : Vector3.Y, fov);
  }

  private static Lens set(Arguments arguments) {
    Vector3 eye = arguments.at(0).vector();
    Vector3 forward = arguments.at(1).vector();
    Vector3 up = arguments.at(2).vector();
    double fov = fov(arguments.at(3));
    if (forward.length() <= SHORTEST_AXIS) {
      throw arguments.at(1).fault("has no length");
    }
    if (up.cross(forward).length() <= SHORTEST_AXIS * forward.length()) {
      throw arguments.at(2).fault("lies along the way that the camera looks");
    }
    return Lens.of(eye, forward, up, fov);
  }

  private static double fov(Argument given) {
    return given.or(0).number() == 0 ? OWN_FOV : given.number(10, 150);
  }

  private Outcome take(Guest plugin, Lens lens) {
    Outcome outcome = mayHave(plugin);
    if (outcome.ok()) {
      holder = plugin;
      wanted = lens;
    }
    return outcome;
  }

  private Outcome mayHave(Guest plugin) {
    Guest other = unless(plugin, holder);
    return other == null ? Outcome.done() : Outcome.refused(other.id() + " has the camera");
  }

  private Outcome follow(Guest plugin, Argument player) {
    Outcome paced = plugin.spendControlCall();
    Outcome outcome = paced.ok() ? mayHave(plugin) : paced;
    return outcome.ok() && !player.isNil() ? Outcome.refused("not in a session") : outcome;
  }

  private Outcome held(Guest plugin) {
    if (!plugin.equals(holder)) {
      return Outcome.refused("it does not hold the camera");
    }
    return plugin.equals(shownBy)
        ? Outcome.done()
        : Outcome.refused("waiting for the game's camera");
  }

  private Object reading() {
    return Tables.of(
        "position", shown.eye(),
        "forward", shown.forward(),
        "right", shown.forward().cross(shown.up()),
        "up", shown.up(),
        "fov", shown.fov(),
        "free", isFree());
  }

  private Outcome free(Guest plugin, boolean on) {
    freedBy = on ? plugin : unless(plugin, freedBy);
    return Outcome.done();
  }

  private Outcome fly(Guest plugin, boolean on) {
    Guest other = unless(plugin, flownBy);
    if (on && other != null) {
      return Outcome.refused(other.id() + " flies the camera from the pad");
    }
    flownBy = on ? plugin : other;
    return Outcome.done();
  }

  private Outcome offer(Guest plugin, Argument state) {
    if (state.isNil()) {
      return offer.release(plugin);
    }
    state.word(List.of("ready", "active"));
    return offer.take(plugin, "is in the camera cycle");
  }

  private static @Nullable Guest unless(Guest plugin, @Nullable Guest owner) {
    return plugin.equals(owner) ? null : owner;
  }
}
