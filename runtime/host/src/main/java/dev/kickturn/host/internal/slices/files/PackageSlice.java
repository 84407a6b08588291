package dev.kickturn.host.internal.slices.files;

import com.google.auto.service.AutoService;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.JsonText;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.internal.world.Argument;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Functions;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.JsonValues;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.internal.link.ByteStrings;
import java.util.List;
import java.util.Optional;

/** The files of a plugin's own package. */
@AutoService(Slice.class)
public final class PackageSlice implements Slice {
  private static final int MOST_LISTED = 1000;

  @Override
  public void serve(Guest plugin) {
    Functions functions = plugin.functions();
    functions.define("package.read", it -> read(plugin, it).map(ByteStrings::decode).orElse(null));
    functions.define(
        "package.read_json",
        it -> read(plugin, it).map(file -> JsonValues.decode(it.at(0).text(), file)).orElse(null));
    functions.define("package.list", it -> list(plugin, it.at(0)));
  }

  /** Empty if there is no such file. A bad path, or a larger file, raises. */
  public static Optional<byte[]> read(Guest plugin, String path, int mostBytes) {
    Arguments.reject(PackagePaths.fault(path));
    try {
      return plugin.files().resolve(path).map(found -> plugin.files().read(found, mostBytes));
    } catch (InvalidInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static Optional<byte[]> read(Guest plugin, Arguments arguments) {
    return read(plugin, arguments.at(0).text(), JsonText.MAX_BYTES);
  }

  private static List<String> list(Guest plugin, Argument folder) {
    List<String> names = Listing.of(plugin.files().paths(), Listing.folder(folder));
    if (names.size() > MOST_LISTED) {
      throw folder.fault("has more than %s entries", MOST_LISTED);
    }
    return names;
  }
}
