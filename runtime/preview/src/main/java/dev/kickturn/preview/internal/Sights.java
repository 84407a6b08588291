package dev.kickturn.preview.internal;

import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.host.Host;
import dev.kickturn.host.internal.slices.CameraSlice;
import dev.kickturn.host.internal.slices.MenuSlice;
import dev.kickturn.host.internal.slices.ScreenSlice;
import dev.kickturn.host.internal.slices.Shown;
import dev.kickturn.host.internal.slices.drawing.OverlaySlice;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the player sees beside the skater, as named parts. A part that equals its last value need
 * not be sent again, and places are taken from the ground under him so that few do change.
 */
final class Sights {
  private static final String PICTURE = "picture:";

  private Sights() {}

  record Hud(int width, int height, List<HudShape> shapes) {}

  record Toast(String plugin, String level, String text) {}

  record Menu(boolean open, List<Shown> surfaces) {}

  /** The plugin is the one whose view this is, if it is not the game's own. */
  record Camera(
      @Nullable String plugin,
      List<Double> eye,
      List<Double> forward,
      List<Double> up,
      double fov) {}

  static Map<String, Object> of(Host host) {
    Vector3 skater = SkaterRig.skeleton().world(host.pose(), SkaterRig.PLACEMENT).position();
    Vector3 ground = new Vector3(skater.x(), 0, skater.z());
    OverlaySlice overlay = host.driver(OverlaySlice.class);
    Optional<List<Shown>> menu = host.driver(MenuSlice.class).shown();
    Map<String, Object> parts = new LinkedHashMap<>();
    overlay.pictures().forEach((name, file) -> parts.put(PICTURE + name, file));
    parts.put(
        "hud",
        new Hud(
            overlay.width(),
            overlay.height(),
            overlay.drawn().stream().map(it -> HudShape.of(it, ground)).toList()));
    parts.put(
        "toasts",
        overlay.toasts().stream()
            .map(it -> new Toast(it.plugin(), it.level(), it.text()))
            .toList());
    parts.put("menu", new Menu(menu.isPresent(), menu.orElse(List.of())));
    parts.put("screens", host.driver(ScreenSlice.class).shown().stream().toList());
    parts.put("camera", cameraOf(host.driver(CameraSlice.class), ground));
    return parts;
  }

  /** Adding 0 turns -0 into 0, which it would not equal. */
  static List<Double> millimetres(Vector3 place) {
    return Stream.of(place.x(), place.y(), place.z())
        .map(it -> Math.rint(it * 1000) / 1000 + 0)
        .toList();
  }

  private static Camera cameraOf(CameraSlice camera, Vector3 ground) {
    CameraSlice.Lens lens = camera.lens();
    return new Camera(
        camera.shownBy().orElse(null),
        millimetres(lens.eye().minus(ground)),
        millimetres(lens.forward()),
        millimetres(lens.up()),
        lens.fov());
  }
}
