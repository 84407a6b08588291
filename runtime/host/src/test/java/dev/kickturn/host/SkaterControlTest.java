package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kickturn.Vector;
import dev.kickturn.events.Launch;
import dev.kickturn.host.drivers.ControlDriver;
import dev.kickturn.host.drivers.SlowMotionDriver;
import dev.kickturn.host.drivers.TuningDriver;
import dev.kickturn.internal.link.Link;
import dev.kickturn.skater.SkaterControl;
import dev.kickturn.skater.SkaterControl_Binding;
import dev.kickturn.skater.Telemetry;
import dev.kickturn.skater.Telemetry_Binding;
import dev.kickturn.skater.Teleports;
import dev.kickturn.skater.Teleports_Binding;
import dev.kickturn.world.Raycasts;
import dev.kickturn.world.Raycasts_Binding;
import dev.kickturn.world.SlowMotion_Binding;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SkaterControlTest extends Bench {
  private static final double G = 9.81;

  private Link link;
  private SkaterControl control;
  private Telemetry telemetry;

  @BeforeEach
  void start() {
    link = plugin("a").link();
    control = new SkaterControl_Binding(link);
    telemetry = new Telemetry_Binding(link);
    pass(0);
  }

  private Telemetry.Measures now() {
    return telemetry.read().orElseThrow();
  }

  @Test
  void aTeleportEndsABailAndHeRidesOnAlongItsHeading() {
    Teleports teleports = new Teleports_Binding(link);
    control.wipeout(1).ifRefused(Assertions::fail);
    at(0.5);

    teleports.teleport(new Vector(100, 1, 50), Math.PI / 2).ifRefused(Assertions::fail);
    assertThat(now().teleportPending()).isTrue();
    at(1.5);

    assertThat(now().physicsState()).isEqualTo(100);
    assertThat(now().heading()).isCloseTo(90, within(0.01));
    assertThat(now().position().x()).isCloseTo(105, within(0.1));
    assertThat(now().position().z()).isCloseTo(50, within(0.1));
    assertThat(now().history().wipeouts()).isEqualTo(1);
    assertThat(Stream.generate(() -> teleports.teleport(new Vector(0, 0, 0)).ok()).limit(3))
        .containsExactly(true, true, false);
  }

  @Test
  void anUpwardVelocityIsABallisticJumpWhichTelemetryMeasures() {
    control.setVelocity(new Vector(0, 4, 0), true).ifRefused(Assertions::fail);
    at(1);

    Telemetry.Jump jump = now().lastJump();
    assertThat(jump.serial()).isEqualTo(1);
    assertThat(jump.airTime()).isCloseTo(2 * 4 / G, within(0.02));
    assertThat(jump.height()).isCloseTo(4 * 4 / (2 * G), within(0.05));
    assertThat(jump.distance()).isCloseTo(5 * 2 * 4 / G, within(0.1));
    assertThat(jump.takeoffAngle()).isCloseTo(Math.toDegrees(Math.atan2(4, 5)), within(1.0));
  }

  @Test
  void aBoostInMidAirGoesOnFromWhereHeIsAndKeepsTheTrick() {
    simulation.skater().jump("kickflip", 1);
    at(0.51);
    double height = now().position().y();

    control.boost(SkaterControl.Boost.UP).ifRefused(Assertions::fail);
    at(0.52);

    assertThat(now().position().y()).isCloseTo(height + 5 * 0.01, within(0.002));
    assertThat(simulation.skater().trick()).contains("kickflip");
  }

  @Test
  void aShapeSetsThePartsOfALaunchThatItNames() {
    control.shapeLaunch(Launch.Kind.OLLIE, 2.0, null, null).ifRefused(Assertions::fail);
    assertThat(new SkaterControl_Binding(plugin("b").link()).unshapeLaunch(Launch.Kind.OLLIE).why())
        .startsWith("T-a ");

    simulation.skater().jump("ollie", 1);
    pass(0);

    Vector velocity = telemetry.board().orElseThrow().velocity();
    assertThat(velocity.distanceTo(new Vector(2, G / 2, 5))).isLessThan(0.01);
  }

  @Test
  void aPushAndAHoldNeedStockPhysicsAndThePushWins() {
    assertThat(control.push(new Vector(0, 0, 8)).why()).contains("stock physics");
    control.stockPhysics(true);
    assertThat(control.push(new Vector(0, 1, 8)).why()).contains("horizontal");

    control.hold(true).ifRefused(Assertions::fail);
    pass(0.1);
    assertThat(now().speed()).isZero();
    control.push(new Vector(0, 0, 8)).ifRefused(Assertions::fail);
    control.hold(false).ifRefused(Assertions::fail);
    pass(0.1);
    assertThat(now().speed()).isEqualTo(8);
  }

  @Test
  void cruisingLastsThreeTenthsOfASecond() {
    control.cruise(30, false).ifRefused(Assertions::fail);
    at(2);

    assertThat(now().speed()).isCloseTo(5 + 0.15 * 120 * 0.3, within(0.2));
  }

  @Test
  void wipeoutsAreTwoSecondsApartAndARefusedOneCounts() {
    assertThat(control.wipeout(1).ok()).isTrue();
    at(1.5);
    assertThat(control.wipeout(1).ok()).isFalse();
    at(3);
    assertThat(control.wipeout(1).ok()).isFalse();
    at(5);
    assertThat(control.wipeout(1).ok()).isTrue();
  }

  @Test
  void slowMotionSlowsTheSkaterUntilThePluginStops() {
    double start = now().position().z();
    new SlowMotion_Binding(link).set(0.25);
    at(2);
    assertThat(now().position().z() - start).isCloseTo(5 * 2 * 0.25, within(1e-4));

    simulation.host().unload("T-a");

    assertThat(simulation.host().driver(SlowMotionDriver.class).speed()).isEqualTo(1);
  }

  @Test
  void aFlipSpeedLapsesAfter300MillisecondsAndHeShowsAgainWhenThePluginStops() {
    ControlDriver seen = simulation.host().driver(ControlDriver.class);
    control.flipSpeed(2).ifRefused(Assertions::fail);
    control.hide(true).ifRefused(Assertions::fail);
    control.noclip(true).ifRefused(Assertions::fail);

    pass(0.28);
    assertThat(seen.flipSpeed()).isEqualTo(2);
    pass(0.04);
    assertThat(seen.flipSpeed()).isEqualTo(1);
    assertThat(seen.isNoclip()).isTrue();
    assertThat(seen.isHidden()).isTrue();

    simulation.host().unload("T-a");
    assertThat(seen.isHidden()).isFalse();
  }

  @Test
  void onePluginTunesAValueUntilItStops() {
    TuningDriver values = simulation.host().driver(TuningDriver.class);
    values.add("Mode.JumpHeight", 1);
    values.add("Mode.HippyJump", 2);

    control.tune("mode.jumpheight", 3).ifRefused(Assertions::fail);

    assertThat(telemetry.findTuning("JUMP !hippy"))
        .map(Telemetry.Tuning::value)
        .containsExactly(3.0);
    assertThat(new SkaterControl_Binding(plugin("b").link()).tune("Mode.JumpHeight", 4).why())
        .isEqualTo("T-a tunes Mode.JumpHeight");
    assertThat(telemetry.tuning("Mode.Other").why()).contains("no tuning value");
    simulation.host().unload("T-a");
    assertThat(values.value("Mode.JumpHeight")).isEqualTo(1);
  }

  @Test
  void aRayMeetsTheGroundAndThereAreSixtyFourInATick() {
    Raycasts rays = new Raycasts_Binding(link);

    assertThat(rays.cast(new Vector(0, 1, 0), new Vector(8, -3, 4))).contains(new Vector(2, 0, 1));
    assertThat(rays.groundBelow(new Vector(0, 400, 0), 50)).isEmpty();
    assertThatThrownBy(() -> rays.groundBelow(new Vector(0, 1, 0), 1001))
        .hasMessageContaining("1000");
    IntStream.range(0, 62).forEach(i -> rays.groundBelow(new Vector(0, 1, 0), 2));
    assertThatThrownBy(() -> rays.groundBelow(new Vector(0, 1, 0), 2)).hasMessageContaining("64");
    pass(0);
    assertThat(rays.pick(new Vector(0, 1, 0), new Vector(0, -1, 0))).isPresent();
  }
}
