package dev.kickturn.host.internal.slices;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.internal.link.ByteStrings;
import java.util.Optional;

/** The files of a plugin's own package. */
@AutoService(Slice.class)
public final class PackageSlice implements Slice {
  private static final int MOST_BYTES = 16 * 1024 * 1024;

  @Override
  public void serve(Guest plugin) {
    plugin
        .functions()
        .define(
            "package.read",
            it -> read(plugin, it.at(0).text(), MOST_BYTES).map(ByteStrings::decode).orElse(null));
  }

  /** Empty if there is no such file. A bad path, or a larger file, raises. */
  static Optional<byte[]> read(Guest plugin, String path, int mostBytes) {
    Arguments.reject(PackagePaths.fault(path));
    try {
      return plugin.files().resolve(path).map(found -> plugin.files().read(found, mostBytes));
    } catch (InvalidInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
