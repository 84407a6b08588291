package dev.kickturn.files;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Json;
import dev.kickturn.Result;
import dev.kickturn.binding.Buffer;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import java.util.List;
import java.util.Optional;

/**
 * Reads the files that the plugin ships, of up to 16 MiB each. Needs no permission.
 *
 * <pre>{@code
 * @OnLoad void load(PackageFiles files, Json<List<Spot>> json) {
 *   spots = files.read(Assets.SPOTS, json).value();
 * }
 * }</pre>
 */
@GameApi(inEveryBuild = true)
public interface PackageFiles {
  /** A file's text, from UTF-8; empty if there is no such file. */
  @GameCall("package.read")
  Optional<String> text(PackageFile file);

  /** A file's bytes; empty if there is no such file. */
  @GameCall("package.read")
  Optional<Buffer> bytes(PackageFile file);

  /** The names in a folder such as {@code "assets"}, sorted. A folder's name ends in a slash. */
  @GameCall("package.list")
  List<String> list(String folder);

  /** A JSON file's value, or why there is none. */
  @CheckReturnValue
  default <T> Result<T> read(PackageFile file, Json<T> type) {
    Optional<String> text = text(file);
    return text.isEmpty() ? Result.refused("not found") : type.decode(text.get());
  }
}
