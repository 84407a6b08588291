package dev.kickturn.processor.internal.clips;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Clips arranged as the classes of {@code Clips}.
 *
 * @param path the folder's path in the package
 * @param constants of two files with one name, the first; the checks report the clash
 * @param folders by class name, ignoring case, since Windows would keep only one class file
 */
record ClipTree(String path, Map<String, ClipFile> constants, SortedMap<String, ClipTree> folders) {
  private ClipTree(String path) {
    this(path, new LinkedHashMap<>(), new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
  }

  static ClipTree of(ClipFolder folder) {
    ClipTree root = new ClipTree(ClipFolder.ROOT);
    for (ClipFile clip : folder.clips()) {
      ClipTree tree = root;
      int end = ClipFolder.ROOT.length();
      for (String name : ClipNames.classes(clip.path())) {
        end = clip.path().indexOf('/', end + 1);
        String path = clip.path().substring(0, end);
        tree = tree.folders.computeIfAbsent(name, any -> new ClipTree(path));
      }
      tree.constants.putIfAbsent(ClipNames.constant(clip.path()), clip);
    }
    return root;
  }

  /** Each constant here and below as Java names it in this class, sorted by clip path. */
  List<String> references() {
    SortedMap<String, String> byPath = new TreeMap<>();
    collect("", byPath);
    return List.copyOf(byPath.values());
  }

  private void collect(String prefix, Map<String, String> byPath) {
    constants.forEach((name, clip) -> byPath.put(clip.path(), prefix + name));
    folders.forEach((name, folder) -> folder.collect(prefix + name + ".", byPath));
  }
}
