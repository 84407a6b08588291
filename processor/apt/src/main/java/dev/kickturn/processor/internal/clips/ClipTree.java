package dev.kickturn.processor.internal.clips;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Files arranged as the nested classes of a class such as {@code Clips}.
 *
 * @param path the folder's path in the package
 * @param constants each with its file's path. Of two with one name it is the first; the checks
 *     report the clash
 * @param folders by class name, ignoring case, since Windows would keep only one class file
 */
record ClipTree(String path, Map<String, String> constants, SortedMap<String, ClipTree> folders) {
  private ClipTree(String path) {
    this(path, new LinkedHashMap<>(), new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
  }

  static ClipTree of(String className, String rootPath, List<String> files) {
    ClipTree root = new ClipTree(rootPath);
    for (String file : files) {
      ClipTree tree = root;
      int end = rootPath.length();
      for (String name : ClipNames.classes(className, file)) {
        end = file.indexOf('/', end + 1);
        String path = file.substring(0, end);
        tree = tree.folders.computeIfAbsent(name, any -> new ClipTree(path));
      }
      tree.constants.putIfAbsent(ClipNames.constant(file), file);
    }
    return root;
  }

  /** Each constant here and below as Java names it in this class, by its path. */
  SortedMap<String, String> references() {
    SortedMap<String, String> byPath = new TreeMap<>();
    collect("", byPath);
    return byPath;
  }

  private void collect(String prefix, Map<String, String> byPath) {
    constants.forEach((name, file) -> byPath.put(file, prefix + name));
    folders.forEach((name, folder) -> folder.collect(prefix + name + ".", byPath));
  }
}
