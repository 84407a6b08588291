package dev.kickturn.processor.internal.check;

import dev.kickturn.formats.internal.Spelling;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipNames;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Animations;
import dev.kickturn.processor.internal.model.Animations.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds each state's clips, and checks that it has the one without letters. */
final class StateChecks {
  private StateChecks() {}

  static Animations run(Animations animations, ClipFolder clips, Report report) {
    Map<String, State> byName = new HashMap<>();
    Map<String, Map<String, SortedMap<String, String>>> byFolder = new HashMap<>();
    List<State> states = new ArrayList<>();
    for (State state : animations.states()) {
      String name = state.name().value();
      State earlier = byName.putIfAbsent(name, state);
      String folder = state.folder().endsWith("/") ? state.folder() : state.folder() + "/";
      Map<String, SortedMap<String, String>> files =
          byFolder.computeIfAbsent(folder, any -> byStateAndLetters(folder, clips));
      SortedMap<String, String> own = files.getOrDefault(lowerCase(name), new TreeMap<>());
      if (earlier != null) {
        report.add(
            Message.DUPLICATE_STATE, state.name().origin(), name, earlier.owner().simpleName());
      } else if (!own.containsKey("")) {
        reportMissing(state, folder, clips, report);
      }
      states.add(state.withClips(own));
    }
    return animations.withStates(states);
  }

  /** A constant's name has no hyphen, so the first one in a file's name starts the letters. */
  private static Map<String, SortedMap<String, String>> byStateAndLetters(
      String folder, ClipFolder clips) {
    Map<String, SortedMap<String, String>> files = new HashMap<>();
    for (String path : clips.paths()) {
      if (path.startsWith(folder) && path.indexOf('/', folder.length()) < 0) {
        String[] parts = ClipNames.baseName(path).split("-", 2);
        files
            .computeIfAbsent(lowerCase(parts[0]), any -> new TreeMap<>())
            .put(parts.length > 1 ? parts[1] : "", path);
      }
    }
    return files;
  }

  private static void reportMissing(State state, String folder, ClipFolder clips, Report report) {
    String name = lowerCase(state.name().value());
    List<String> names = clips.paths().stream().map(ClipNames::baseName).toList();
    String nearest =
        Spelling.closest(name, names)
            .map(likely -> clips.paths().get(names.indexOf(likely)))
            .map(path -> " The nearest is " + Text.quote(path) + ".")
            .orElse("");
    report.add(
        Message.MISSING_STATE_CLIP,
        state.name().origin(),
        state.owner().simpleName() + "." + state.name().value(),
        Text.quote(folder + name + ".fas"),
        nearest);
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
