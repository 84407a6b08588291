package dev.kickturn.host.internal.slices.files;

import com.google.auto.service.AutoService;
import dev.kickturn.Outcome;
import dev.kickturn.Result;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.drivers.GameBuild;
import dev.kickturn.host.internal.world.Arguments;
import dev.kickturn.host.internal.world.Guest;
import dev.kickturn.host.internal.world.Slice;
import dev.kickturn.internal.link.ByteStrings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Each plugin's data folder. A folder is there while it holds a file. */
@AutoService(Slice.class)
public final class DataFilesSlice implements Slice {
  private static final int MOST_CALLS = 64;
  private static final int MOST_FILES = 1000;
  private static final String NOT_FOUND = "not found";

  @Override
  public void serve(Guest plugin) {
    define(plugin, "files.read", it -> read(plugin, path(plugin, it)));
    define(plugin, "files.write", it -> write(plugin, path(plugin, it), it.at(1).text()));
    define(plugin, "files.list", it -> list(plugin, Listing.folder(it.at(0))));
    define(plugin, "files.remove", it -> remove(plugin, path(plugin, it)));
    define(plugin, "files.reveal", it -> reveal(plugin, Listing.folder(it.at(0))));
  }

  /** Writes a file unless the folder has no place for it. */
  public static Outcome put(Guest plugin, String path, byte[] file) {
    Map<String, byte[]> files = plugin.data().files();
    if (!Listing.of(files.keySet(), path + "/").isEmpty()) {
      return Outcome.refused("a folder is there");
    }
    if (files.keySet().stream().anyMatch(other -> path.startsWith(other + "/"))) {
      return Outcome.refused("the folder cannot be made");
    }
    if (files.size() >= MOST_FILES && !files.containsKey(path)) {
      return Outcome.refused("the data folder holds " + MOST_FILES + " files already");
    }
    files.put(path, file);
    return Outcome.done();
  }

  private static void define(Guest plugin, String path, Function<Arguments, Object> function) {
    plugin
        .functions()
        .define(
            path,
            arguments -> {
              if (plugin.window("files").count() > MOST_CALLS) {
                throw new IllegalArgumentException(
                    "more than " + MOST_CALLS + " file calls in a second");
              }
              return function.apply(arguments);
            });
  }

  /** As it is spelled in the folder, since Windows ignores letter case. */
  private static String path(Guest plugin, Arguments arguments) {
    String path = arguments.at(0).text();
    Arguments.reject(PackagePaths.clipFault(path));
    return plugin.data().files().keySet().stream()
        .filter(path::equalsIgnoreCase)
        .findFirst()
        .orElse(path);
  }

  private static Result<String> read(Guest plugin, String path) {
    byte[] file = plugin.data().files().get(path);
    if (file == null) {
      return Result.refused(NOT_FOUND);
    }
    return file.length > megabytes(plugin) << 20
        ? Result.refused("the file is larger than " + megabytes(plugin) + " MB")
        : Result.of(ByteStrings.decode(file));
  }

  private static Outcome write(Guest plugin, String path, String text) {
    byte[] file = ByteStrings.encode(text);
    Outcome outcome =
        file.length > megabytes(plugin) << 20
            ? Outcome.refused("a file is at most " + megabytes(plugin) + " MB")
            : put(plugin, path, file);
    if (outcome.ok()) {
      plugin.did("writes " + path);
    }
    return outcome;
  }

  private static Result<List<String>> list(Guest plugin, String folder) {
    Set<String> paths = plugin.data().files().keySet();
    List<String> names = Listing.of(paths, folder);
    if (names.isEmpty() && !folder.isEmpty()) {
      boolean isFile = paths.stream().anyMatch(path -> folder.equalsIgnoreCase(path + "/"));
      return Result.refused(isFile ? "not a folder" : NOT_FOUND);
    }
    return Result.of(names);
  }

  private static Outcome remove(Guest plugin, String path) {
    Map<String, byte[]> files = plugin.data().files();
    if (files.remove(path) != null) {
      plugin.did("removes " + path);
      return Outcome.done();
    }
    return Outcome.refused(
        Listing.of(files.keySet(), path + "/").isEmpty() ? NOT_FOUND : "the folder is not empty");
  }

  private static Outcome reveal(Guest plugin, String folder) {
    if (plugin.window("reveal").count() > 1) {
      return Outcome.refused("asked more than once in a second");
    }
    plugin.did("shows the player its folder /" + folder);
    return Outcome.done();
  }

  private static int megabytes(Guest plugin) {
    return plugin.build() == GameBuild.NEWEST ? 64 : 1;
  }
}
