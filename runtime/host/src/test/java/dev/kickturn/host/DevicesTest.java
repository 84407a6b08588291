package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.Key;
import dev.kickturn.Vector;
import dev.kickturn.camera.Camera_Binding;
import dev.kickturn.host.drivers.DevicesDriver;
import dev.kickturn.input.Devices;
import dev.kickturn.input.Devices_Binding;
import dev.kickturn.internal.link.Link;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class DevicesTest extends Bench {
  private Devices devices(String plugin) {
    return new Devices_Binding(plugin(plugin).link());
  }

  private DevicesDriver player() {
    return simulation.host().driver(DevicesDriver.class);
  }

  @Test
  void eachPluginGetsAllOfTheMousesMovementOnceButNoneFromTheMenu() {
    Devices first = devices("a");
    Devices second = devices("b");
    player().moveMouse(3, -4);
    player().turnWheel(2);

    assertThat(first.mouse()).contains(new Devices.Mouse(3, -4, 2));
    assertThat(first.mouse()).contains(new Devices.Mouse(0, 0, 0));
    simulation.host().showMenu(true);
    assertThat(second.mouse()).isEmpty();
    assertThat(second.gameHasInput()).isFalse();
    simulation.host().showMenu(false);
    assertThat(second.mouse()).contains(new Devices.Mouse(0, 0, 0));
  }

  @Test
  void theWheelCountsOnlyWhileTheGameIsPausedWhichLastsHalfASecond() {
    Devices devices = devices("a");
    player().turnWheel(5);
    devices.pauseGame();
    player().turnWheel(-1);

    assertThat(devices.wheel()).isEqualTo(-1);
    at(0.49);
    assertThat(player().isGameCutOff()).isTrue();
    at(0.5);
    assertThat(player().isGameCutOff()).isFalse();
  }

  @Test
  void thePadsBitsAreXInputs() {
    Devices devices = devices("a");
    assertThat(devices.padBits(false)).isEmpty();
    Stream.of("Pad.Right", "Pad.RB", "Pad.A", "Pad.RT").forEach(simulation.host()::hold);

    assertThat(devices.padBits(false)).hasValue(0x0008 | 0x0200 | 0x1000 | 0x20000);
    player().setFocused(false);
    assertThat(devices.padBits(true)).isEmpty();
  }

  @Test
  void flyingAndCapturingNeedThePluginsOwnView() {
    Link link = plugin("a").link();
    Devices devices = new Devices_Binding(link);
    assertThat(devices.flight()).isEmpty();
    assertThat(devices.capturePad(true).why()).contains("camera is shown");

    new Camera_Binding(link).look(new Vector(0, 1, 0), new Vector(0, 1, 1));
    Stream.of("A", "W", "RightMouse").forEach(simulation.host()::hold);
    player().moveMouse(7, 0);
    pass(0);

    assertThat(devices.flight()).contains(new Devices.Flight(-1, 0, 1, 7, 0, false));
    assertThat(devices.capturePad(true).ok()).isTrue();
  }

  @Test
  void whatAPluginHidesIsGivenBackWhenItStops() {
    Devices devices = devices("a");
    devices
        .hide(Devices.PadControl.RIGHT_STICK, Devices.PadControl.LEFT_X_WHILE_GRINDING)
        .ifRefused(Assertions::fail);
    devices.hideKeys(Key.Q);
    assertThatThrownBy(() -> devices.hideKeys(Key.ESCAPE)).hasMessageContaining("Escape");
    assertThat(player().hiddenControls()).containsExactly("left_x", "right_stick");
    assertThat(player().hiddenKeys()).containsExactly(81);

    simulation.host().unload("T-a");

    assertThat(player().hiddenControls()).isEmpty();
    assertThat(player().hiddenKeys()).isEmpty();
  }

  @Test
  void aJoystickHasEightAxesAndThirtyTwoButtons() {
    Devices devices = devices("a");
    assertThat(devices.joysticks()).isEmpty();
    player().moveJoystick(List.of(0.0, -1.0));
    player().setJoystickButton(32, true);

    assertThat(devices.joystick().orElseThrow().axes()).hasSize(8).startsWith(0.0, -1.0);
    assertThat(devices.joystick(0).orElseThrow().buttons().indexOf(true)).isEqualTo(31);
    assertThat(devices.joystick(1)).isEmpty();
  }
}
