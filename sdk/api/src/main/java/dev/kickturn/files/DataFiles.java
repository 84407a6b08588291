package dev.kickturn.files;

import dev.kickturn.CheckReturnValue;
import dev.kickturn.Json;
import dev.kickturn.Outcome;
import dev.kickturn.Result;
import dev.kickturn.binding.GameApi;
import dev.kickturn.binding.GameCall;
import java.util.List;

/**
 * The plugin's own folder on the player's disk, {@code Mods/.reskate_plugin_data/<id>}, which an
 * update leaves alone. Needs the {@code files} permission. For a few settings, {@link
 * dev.kickturn.Storage} is simpler.
 *
 * <p>A path has up to 200 ASCII characters, with slashes between folders. The folder holds 1,000
 * files of up to 1 MiB. A bad path throws, and so does the 65th call in a second.
 */
@GameApi(permission = "files", inEveryBuild = true)
public interface DataFiles {
  /** A file's text, or a reason such as {@code not found}. */
  @GameCall("files.read")
  @CheckReturnValue
  Result<String> text(String path);

  /** Writes a whole file, and makes its folders. If that fails, the old file is kept. */
  @GameCall("files.write")
  @CheckReturnValue
  Outcome write(String path, String text);

  /** The names in a folder, sorted; {@code ""} is the top. A folder's name ends in a slash. */
  @GameCall("files.list")
  @CheckReturnValue
  Result<List<String>> list(String folder);

  /** Deletes a file, or a folder that is empty. */
  @GameCall("files.remove")
  @CheckReturnValue
  Outcome remove(String path);

  /** Opens a folder in the player's file manager, at most once a second. */
  @GameCall("files.reveal")
  @CheckReturnValue
  Outcome reveal(String folder);

  /** A JSON file's value, or why there is none. */
  @CheckReturnValue
  default <T> Result<T> read(String path, Json<T> type) {
    Result<String> text = text(path);
    return text.ok() ? type.decode(text.value()) : Result.refused(text.why());
  }

  /** Writes a value as JSON that a player can read. */
  @CheckReturnValue
  default <T> Outcome write(String path, Json<T> type, T value) {
    return write(path, type.encodePretty(value));
  }
}
