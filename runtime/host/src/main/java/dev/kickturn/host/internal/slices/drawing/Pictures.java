package dev.kickturn.host.internal.slices.drawing;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.assets.Images;
import dev.kickturn.formats.internal.assets.PictureRules;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.internal.report.Happenings;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The pictures that one plugin has drawn. */
final class Pictures {
  private static final int MOST = 32;

  private final Guest plugin;
  private final OverlaySlice screen;
  private final Map<String, Optional<Images.Size>> sizes = new HashMap<>();

  Pictures(Guest plugin, OverlaySlice screen) {
    this.plugin = plugin;
    this.screen = screen;
  }

  /** Empty for a file that the game warns of and does not draw. */
  Optional<Images.Size> size(Argument given) {
    String path = given.text();
    Optional<Images.Size> known = sizes.get(path);
    if (known == null) {
      Arguments.reject(PackagePaths.clipFault(path));
      if (!PictureRules.isPicture(path) || plugin.files().resolve(path).isEmpty()) {
        throw given.fault("must be a .png or .jpg in the package, not %s", Text.quote(path));
      }
      if (sizes.size() == MOST) {
        throw new IllegalArgumentException("a plugin draws at most " + MOST + " pictures");
      }
      known = load(path);
      sizes.put(path, known);
    }
    return known;
  }

  private Optional<Images.Size> load(String given) {
    String path = plugin.files().resolve(given).orElseThrow();
    try {
      byte[] file = plugin.files().read(path, PictureRules.MAX_FILE_BYTES);
      Images.Size size = PictureRules.check(path, file);
      screen.keepPicture(plugin.id() + "/" + given, file);
      return Optional.of(size);
    } catch (InvalidInputException e) {
      plugin.report(new Happenings.Warned("does not draw " + e.getMessage()));
      return Optional.empty();
    }
  }
}
