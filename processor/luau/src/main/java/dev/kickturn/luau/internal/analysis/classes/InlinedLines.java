package dev.kickturn.luau.internal.analysis.classes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.asm.tree.AbstractInsnNode;
import org.teavm.asm.tree.ClassNode;
import org.teavm.asm.tree.LineNumberNode;
import org.teavm.asm.tree.MethodNode;

/**
 * Gives the code that Kotlin has inlined the line of its call. Kotlin numbers such code past the
 * end of the file, and explains the numbers in a source map (JSR 45): its stratum {@code Kotlin}
 * says where each line was written, and {@code KotlinDebug} where it was called from.
 */
final class InlinedLines {
  private static final Pattern FILE = Pattern.compile("\\+ (\\d+) (.*)");
  private static final Pattern LINES =
      Pattern.compile("(\\d+)#(\\d+)(?:,(\\d+))?:(\\d+)(?:,(\\d+))?");

  private record SourceFile(String name, String className) {}

  private record Place(SourceFile file, int line) {}

  private final List<SourceFile> files = new ArrayList<>();
  private final Map<Integer, Place> places = new HashMap<>();

  /** The strata come in the order above, so a call's place overwrites the other. */
  private InlinedLines(String sourceMap) {
    Map<String, SourceFile> numbered = new HashMap<>();
    List<String> rows = sourceMap.lines().toList();
    for (int i = 0; i + 1 < rows.size(); i++) {
      Matcher file = FILE.matcher(rows.get(i));
      Matcher lines = LINES.matcher(rows.get(i));
      if (file.matches()) {
        SourceFile source = new SourceFile(file.group(2), rows.get(i + 1));
        numbered.put(file.group(1), source);
        files.add(source);
      } else if (lines.matches()) {
        SourceFile source = numbered.get(lines.group(2));
        if (source != null) {
          addRange(source, lines);
        }
      }
    }
  }

  static void moveToCalls(ClassNode type) {
    // An object that is declared in an inline function is copied for each call, with its file name.
    boolean isCopy = type.name.contains("$$inlined$");
    if (!isCopy && (type.sourceDebug == null || !type.sourceDebug.contains("*S Kotlin"))) {
      return;
    }
    InlinedLines map = new InlinedLines(type.sourceDebug == null ? "" : type.sourceDebug);
    if (isCopy) {
      type.sourceFile = map.fileOf(type.name);
    }
    type.methods.forEach(method -> map.renumber(method, type.sourceFile));
  }

  private void addRange(SourceFile file, Matcher range) {
    int first = Integer.parseInt(range.group(1));
    int count = range.group(3) == null ? 1 : Integer.parseInt(range.group(3));
    int start = Integer.parseInt(range.group(4));
    int each = range.group(5) == null ? 1 : Integer.parseInt(range.group(5));
    for (int i = 0; i < count * each; i++) {
      places.put(start + i, new Place(file, first + i / each));
    }
  }

  private @Nullable String fileOf(String className) {
    return files.stream()
        .filter(file -> outermost(file.className()).equals(outermost(className)))
        .map(SourceFile::name)
        .findFirst()
        .orElse(null);
  }

  private static String outermost(String className) {
    return className.replaceFirst("\\$.*", "");
  }

  /** Code with no place in the file counts as the line before it. */
  private void renumber(MethodNode method, @Nullable String file) {
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LineNumberNode number) {
        Place place = places.get(number.line);
        if (place != null && place.file().name().equals(file)) {
          number.line = place.line();
        } else {
          method.instructions.remove(number);
        }
      }
    }
  }
}
