package dev.kickturn.authoring.internal.importing.take;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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
    int[] alike =
        IntStream.range(0, names.size())
            .filter(index -> names.get(index).equalsIgnoreCase(wanted))
            .toArray();
    if (alike.length == 1) {
      return alike[0];
    }
    throw notes.fault("it has no animation " + Notes.unknown(wanted, names));
  }
}
