package dev.kickturn.authoring.internal.recipe;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.FaultList;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The single values of a recipe or of a part of one. A faulty one is noted, and counts as absent.
 */
record Settings(YamlMap map, FaultList faults) {
  <T> Optional<T> read(String key, Function<YamlValue, T> reader) {
    return faults.or(Optional.empty(), () -> map.optional(key).map(reader));
  }

  Optional<Double> number(String key, double min, double max) {
    return read(key, it -> it.asNumber(min, max));
  }

  Optional<Boolean> flag(String key) {
    return read(key, YamlValue::asBoolean);
  }

  boolean has(String key) {
    return map.optional(key).isPresent();
  }

  /** The maps of a list, each with only these keys. One that has others is left out. */
  List<Settings> parts(String key, List<String> allowed) {
    return read(key, YamlValue::asList).orElse(List.of()).stream()
        .flatMap(
            item -> faults.or(Optional.<YamlMap>empty(), () -> Optional.of(item.asMap())).stream())
        .filter(part -> faults.allowOnly(part, allowed))
        .map(part -> new Settings(part, faults))
        .toList();
  }

  /** Notes a fault at each of these keys that is given. */
  void refuse(List<String> keys, String reason) {
    keys.stream()
        .filter(this::has)
        .forEach(key -> faults.add(map.keyOf(key).fault(Text.quote(key) + reason)));
  }

  /** An end as it is printed counts as that end, though the float may be a little less. */
  static double time(YamlValue value, double earliest, double end) {
    return Math.min(
        end, value.asNumber(earliest, Math.max(end, Double.parseDouble(Text.number(end)))));
  }
}
