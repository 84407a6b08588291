package dev.kickturn.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kickturn.Vector;
import dev.kickturn.camera.Camera;
import dev.kickturn.camera.Camera_Binding;
import dev.kickturn.host.drivers.CameraDriver;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class CameraTest extends Bench {
  private static final Vector EYE = new Vector(0, 3, -4);
  private static final Vector ORIGIN = new Vector(0, 0, 0);

  private Camera camera(String plugin) {
    return new Camera_Binding(plugin(plugin, "camera").link());
  }

  private CameraDriver screen() {
    return simulation.host().driver(CameraDriver.class);
  }

  @Test
  void aViewShowsFromTheNextUpdateUntilItIsReleased() {
    Camera camera = camera("a");

    camera.look(EYE, ORIGIN, 40).ifRefused(Assertions::fail);
    assertThat(camera.held().why()).contains("waiting");
    pass(1);

    assertThat(camera.held().ok()).isTrue();
    assertThat(screen().shownBy()).contains("T-a");
    assertThat(camera.view()).contains(new Camera.View(EYE, new Vector(0, -0.6f, 0.8f), 40));
    camera.release();
    pass(0);
    assertThat(screen().shownBy()).isEmpty();
    assertThat(screen().view().position()).isNotEqualTo(EYE);
  }

  @Test
  void onePluginHasTheCameraUntilItStops() {
    Camera first = camera("a");
    Camera second = camera("b");
    first.look(EYE, ORIGIN).ifRefused(Assertions::fail);
    first.free(true).ifRefused(Assertions::fail);

    second.release();
    assertThat(second.look(EYE, ORIGIN).why()).isEqualTo("T-a has the camera");
    assertThat(screen().isFree()).isTrue();
    simulation.host().unload("T-a");
    assertThat(second.look(EYE, ORIGIN).ok()).isTrue();
    assertThat(screen().isFree()).isFalse();
  }

  @Test
  void aViewThatPointsNowhereRaises() {
    Camera camera = camera("a");

    assertThatThrownBy(() -> camera.look(EYE, EYE)).hasMessageContaining("where the camera is");
    assertThatThrownBy(() -> camera.look(EYE, ORIGIN, 9)).hasMessageContaining("10 to 150");
    assertThatThrownBy(() -> camera.set(ORIGIN, EYE, EYE, 0)).hasMessageContaining("lies along");
    assertThatThrownBy(() -> camera.look(new Vector(1e6, 0, 0), ORIGIN))
        .hasMessageContaining("within");
  }

  @Test
  void thePlayerCyclesToAViewOnlyWhileItIsOffered() {
    Camera camera = camera("a");
    List<Camera.Cycle> heard = new ArrayList<>();
    camera.onCycle(heard::add);
    camera.cycle(Camera.Offer.READY).ifRefused(Assertions::fail);

    screen().cycle(Camera.Cycle.ENTER);
    pass(0.3);
    screen().cycle(Camera.Cycle.LEAVE);
    pass(0);

    assertThat(heard).containsExactly(Camera.Cycle.ENTER);
  }
}
