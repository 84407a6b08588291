package dev.kickturn.authoring.internal.importing.take;

import dev.kickturn.formats.internal.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One of a file's animations, chosen by name. */
public record AnimationChoice(int index, String name) {
  /** An animation with no name, or with an earlier one's, goes by {@code #} and its number. */
  public static AnimationChoice among(List<String> given, @Nullable String wanted, Notes notes) {
    if (given.isEmpty()) {
      throw notes.fault("it has no animation; export it with animations switched on");
    }
    List<String> names = distinct(given);
    if (wanted == null && names.size() > 1) {
      throw notes.fault(
          "it has " + names.size() + " animations, so choose one by name: " + Notes.list(names));
    }
    int index = wanted == null ? 0 : indexOf(wanted, names, notes);
    return new AnimationChoice(index, names.get(index));
  }

  /** The names by which a file's animations are chosen. */
  public static List<String> distinct(List<String> given) {
    List<String> names = new ArrayList<>();
    Set<String> seen = new HashSet<>(Set.of(""));
    given.forEach(name -> names.add(seen.add(name) ? name : "#" + (names.size() + 1)));
    return names;
  }

  private static int indexOf(String wanted, List<String> names, Notes notes) {
    if (names.contains(wanted)) {
      return names.indexOf(wanted);
    }
    // Blender puts the armature's name and a bar before an animation's.
    for (UnaryOperator<String> part :
        List.<UnaryOperator<String>>of(it -> it, it -> it.substring(it.lastIndexOf('|') + 1))) {
      List<String> alike =
          names.stream().filter(it -> part.apply(it).equalsIgnoreCase(wanted)).toList();
      if (alike.size() == 1) {
        return names.indexOf(alike.get(0));
      }
      if (alike.size() > 1) {
        throw notes.fault(
            "its animation " + Text.quote(wanted) + " could be any of " + Notes.list(alike));
      }
    }
    throw notes.fault("it has no animation " + Notes.unknown(wanted, names));
  }
}
