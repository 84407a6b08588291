package dev.kickturn.authoring.internal.importing.matching;

import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.yaml.YamlMap;
import dev.kickturn.formats.internal.yaml.YamlValue;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Overrides the matching of joints. Each key is a main joint of the skater, and its value is the
 * name of a joint in the motion file, or {@code none}.
 */
public final class JointMap {
  public static final JointMap EMPTY = new JointMap(Map.of());

  private static final int FILE_BYTES = 64 * 1024;
  private static final String NONE = "none";

  private final Map<Bone, YamlValue> names;

  private JointMap(Map<Bone, YamlValue> names) {
    this.names = names;
  }

  /** Reads a YAML file that holds just the map, and calls it {@code name} in a fault. */
  public static JointMap read(String name, Path file) {
    return of(YamlValue.parse(name, InputFiles.read(name, file, FILE_BYTES)).asMap());
  }

  /** Takes a map that stands within another file. */
  public static JointMap of(YamlMap map) {
    map.allowOnly(Bone.ALL.stream().map(Bone::label).toList());
    Map<Bone, YamlValue> names = new EnumMap<>(Bone.class);
    for (Bone bone : Bone.ALL) {
      if (map.has(bone.label())) {
        YamlValue name = map.required(bone.label());
        if (name.asText().isBlank()) {
          throw name.fault(Text.quote(bone.label()) + " must be a joint's name, or " + NONE);
        }
        names.put(bone, name);
      }
    }
    return new JointMap(names);
  }

  /**
   * For each bone that the map speaks of, its place among these joints, or nothing. Of several with
   * one name, the first in the order.
   */
  public Map<Bone, OptionalInt> resolve(List<String> joints, Comparator<Integer> order) {
    Map<Bone, OptionalInt> places = new EnumMap<>(Bone.class);
    names.forEach((bone, name) -> places.put(bone, find(name, joints, order)));
    return places;
  }

  private static OptionalInt find(YamlValue value, List<String> joints, Comparator<Integer> order) {
    String name = value.asText().strip();
    if (name.equalsIgnoreCase(NONE)) {
      return OptionalInt.empty();
    }
    return Stream.<Predicate<String>>of(
            name::equals,
            name::equalsIgnoreCase,
            joint -> name.equalsIgnoreCase(JointNames.withoutNamespace(joint)))
        .map(fits -> IntStream.range(0, joints.size()).filter(j -> fits.test(joints.get(j))))
        .map(fitting -> fitting.boxed().sorted(order).mapToInt(Integer::intValue).findFirst())
        .filter(OptionalInt::isPresent)
        .findFirst()
        .orElseThrow(
            () -> value.fault("the motion file has no joint " + Notes.unknown(name, joints)));
  }
}
