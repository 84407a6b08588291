package dev.kickturn.formats.internal.yaml;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;

/** Keys with values. Keys match in any letter case, and one that stands twice is a fault. */
public final class YamlMap {
  private final YamlValue self;
  private final Map<String, Entry> entries = new LinkedHashMap<>();

  private @Nullable YamlMap base;

  private record Entry(YamlValue key, YamlValue value) {}

  YamlMap(YamlValue self, MappingNode node) {
    this.self = self;
    for (NodeTuple tuple : node.getValue()) {
      YamlValue key = self.child("a key", tuple.getKeyNode());
      String name = Text.quote(key.asText());
      Entry entry = new Entry(key, self.child(name, tuple.getValueNode()));
      Entry earlier = entries.put(fold(key.asText()), entry);
      if (earlier != null) {
        throw key.fault(name + " is given twice, first on line " + earlier.key().line());
      }
    }
  }

  /** The keys as they are written, in their order. */
  public List<String> keys() {
    return entries.values().stream().map(entry -> entry.key().asText()).toList();
  }

  public boolean has(String key) {
    return entries.containsKey(fold(key));
  }

  /** Refuses any other key, and suggests the one that was meant. Returns this map. */
  public YamlMap allowOnly(Collection<String> keys) {
    FaultList faults = new FaultList();
    faults.allowOnly(this, keys);
    faults.throwIfAny();
    return this;
  }

  Stream<InvalidInputException> faultsBeyond(Collection<String> keys) {
    List<String> allowed = keys.stream().map(YamlMap::fold).toList();
    return entries.values().stream()
        .map(Entry::key)
        .filter(key -> !allowed.contains(fold(key.asText())))
        .map(
            key ->
                key.fault(
                    "unknown key " + Text.quote(key.asText()) + "." + advice(key.asText(), keys)));
  }

  /** Takes from another map each key that this one lacks. Returns this map. */
  public YamlMap inherit(YamlMap from) {
    base = from;
    from.entries.forEach(entries::putIfAbsent);
    return this;
  }

  /** The map under a key, which inherits in turn from the one that this map has inherited from. */
  public Optional<YamlMap> nested(String key) {
    Optional<YamlMap> inherited = Optional.ofNullable(base).flatMap(it -> it.nested(key));
    return optional(key).map(YamlValue::asMap).map(own -> inherited.map(own::inherit).orElse(own));
  }

  /** The key's value, unless the key is absent or has nothing after it. */
  public Optional<YamlValue> optional(String key) {
    return Optional.ofNullable(entries.get(fold(key)))
        .map(Entry::value)
        .filter(value -> !value.isEmpty());
  }

  public YamlValue required(String key) {
    Entry entry = entries.get(fold(key));
    if (entry == null) {
      throw fault(Text.quote(key) + " is missing");
    }
    return entry.value();
  }

  /** One of the {@link #keys()} itself, for a fault at its own line. */
  public YamlValue keyOf(String key) {
    return Objects.requireNonNull(entries.get(fold(key)), key).key();
  }

  /** The items of an optional list. */
  public List<YamlValue> list(String key) {
    return optional(key).map(YamlValue::asList).orElse(List.of());
  }

  /** A fault at this map's first line, for the caller to throw. */
  public InvalidInputException fault(String problem) {
    return self.fault(problem);
  }

  private static String advice(String key, Collection<String> keys) {
    if (key.matches("\\d+")) {
      return " A comma ends a value here, so write decimals with a point, like 0.5.";
    }
    if (key.contains(":")) {
      return " Put a space after the colon.";
    }
    String suggestion = Spelling.didYouMean(key, keys);
    return suggestion.isEmpty()
        ? " The keys here are " + String.join(", ", keys) + "."
        : suggestion;
  }

  private static String fold(String key) {
    return key.strip().toLowerCase(Locale.ROOT);
  }
}
