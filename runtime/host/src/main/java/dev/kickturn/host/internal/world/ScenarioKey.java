package dev.kickturn.host.internal.world;

import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A kind of event in a scenario, which is told by its key.
 *
 * @param extras the further keys that it may have
 * @param reader checks the event, and gives what to do to the slice when its time has come
 */
public record ScenarioKey(
    String key, List<String> extras, Function<YamlMap, Consumer<Slice>> reader) {

  /** One with a single value, for the slice of this class. */
  public static <S extends Slice> ScenarioKey of(
      String key, Class<S> slice, Function<YamlValue, Consumer<S>> reader) {
    return of(key, List.of(), slice, event -> reader.apply(event.required(key)));
  }

  public static <S extends Slice> ScenarioKey of(
      String key, List<String> extras, Class<S> slice, Function<YamlMap, Consumer<S>> reader) {
    return new ScenarioKey(
        key,
        extras,
        event -> {
          Consumer<S> action = reader.apply(event);
          return target -> action.accept(slice.cast(target));
        });
  }
}
