package dev.kickturn.host.internal;

import dev.kickturn.catalog.internal.KnownFunction;
import dev.kickturn.catalog.internal.KnownWords;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.host.internal.world.JsonValues;
import dev.kickturn.host.internal.world.Tables;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What stands in {@code reskate} without a slice: its constants, and answers with nothing in them.
 */
final class Unsimulated {
  /** The game's own words where a part of it is missing. */
  private static final String WHY = "unavailable here";

  private Unsimulated() {}

  static Map<Object, Object> constants(String id) {
    Map<Object, Object> enums = new HashMap<>();
    KnownWords.groups()
        .forEach(
            (group, words) ->
                enums.put(group, words.stream().collect(Collectors.toMap(it -> it, it -> it))));
    return Tables.of("id", id, "side", "client", "api_version", GameManifest.API, "Enums", enums);
  }

  /** A refusal is given as its two results, since the call has been reported already. */
  static @Nullable Object answer(KnownFunction function) {
    return switch (function.emptyAnswer()) {
      case "null" -> null;
      case "refused" -> new Tables.Results(List.of(false, WHY));
      case "missing" -> new Tables.Results(Arrays.asList(null, WHY));
      case "server" ->
          throw new IllegalArgumentException(
              function.path() + " is only for a plugin's server copy");
      default -> JsonValues.decode(function.emptyAnswer());
    };
  }
}
