package dev.kickturn.formats.internal.manifest;

import dev.kickturn.Pop;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Reads {@code plugin.yaml}. It passes over unknown keys, which a later release may have added. */
public final class ManifestReader {
  private static final Set<String> HANDLER_KEYS = Set.of("event", "class", "method");

  private ManifestReader() {}

  /**
   * Reads a manifest.
   *
   * @param name what to call the file in a fault
   * @throws InvalidInputException with the line at fault
   */
  public static Manifest read(String name, byte[] file) {
    YamlMap root = YamlValue.parse(name, file).asMap();
    YamlValue format = root.required("format");
    if (format.asInteger(1, Integer.MAX_VALUE) > Manifest.FORMAT) {
      throw format.fault(
          "format %s is from a newer Kickturn; this one reads up to format %s"
              .formatted(format.asText(), Manifest.FORMAT));
    }
    Identity identity =
        new Identity(
            text(root, "owner"),
            text(root, "name"),
            text(root, "version"),
            root.optional("description").map(YamlValue::asText).orElse(""),
            root.optional("url").map(YamlValue::asText).orElse(""));
    if (!identity.faults().isEmpty()) {
      throw new InvalidInputException(name, identity.faults());
    }
    return new Manifest(
        identity,
        text(root, "entry"),
        list(root, "permissions", ManifestReader::permission),
        list(root, "clips", ManifestReader::clip),
        list(root, "replacements", ManifestReader::replacement),
        list(root, "handlers", ManifestReader::handler));
  }

  private static Manifest.PermissionUse permission(YamlMap map) {
    return new Manifest.PermissionUse(
        text(map, "name"), map.list("neededBy").stream().map(YamlValue::asText).toList());
  }

  private static Manifest.ClipEntry clip(YamlMap map) {
    return new Manifest.ClipEntry(
        text(map, "path"),
        text(map, "sha256"),
        map.required("poseBytes").asInteger(0, Integer.MAX_VALUE));
  }

  private static Manifest.Replacement replacement(YamlMap map) {
    return new Manifest.Replacement(
        text(map, "trick"),
        map.required("pop").asChoice(Pop.class),
        text(map, "clip"),
        map.required("speed").asNumber(),
        text(map, "declaredBy"));
  }

  private static Manifest.Handler handler(YamlMap map) {
    Map<String, String> details = new TreeMap<>();
    for (String key : map.keys()) {
      if (!HANDLER_KEYS.contains(key.toLowerCase(Locale.ROOT))) {
        map.optional(key)
            .filter(YamlValue::isScalar)
            .ifPresent(value -> details.put(key, value.asText()));
      }
    }
    return new Manifest.Handler(
        text(map, "event"), text(map, "class"), text(map, "method"), details);
  }

  private static String text(YamlMap map, String key) {
    return map.required(key).asText();
  }

  private static <T> List<T> list(YamlMap map, String key, Function<YamlMap, T> read) {
    return map.list(key).stream().map(YamlValue::asMap).map(read).toList();
  }
}
