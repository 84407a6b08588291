package dev.kickturn.luau.internal.emit;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.analysis.classes.Launcher;
import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.optimise.Optimiser;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Expression.Variable;
import dev.kickturn.luau.internal.syntax.Statement;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes everything that the entry names, directly or not, as one file. */
public final class Linker {
  private static final int LARGEST_SHOWN = 8;

  private final Definitions definitions;

  public Linker(Analysis analysis, Optimiser optimiser) {
    definitions = new Definitions(analysis, optimiser);
  }

  /**
   * The text of the file.
   *
   * @throws ExportException if Luau or the game could not load it
   */
  public String link(boolean minify) {
    Expression main = new Variable(definitions.function(Launcher.MAIN));
    Statement start = new Statement.Run(definitions.apply("runEntry($0)", main));
    definitions.runtime("class");
    while (definitions.symbols.drain()) {
      definitions.classes.linkMethods();
    }
    definitions.classes.define();
    Assembler assembler = new Assembler(definitions, minify);
    String source = assembler.assemble(start);
    if (source.length() > GameManifest.MAX_SOURCE_BYTES) {
      throw tooLarge(source.length(), assembler.sizes(), minify);
    }
    return source;
  }

  /** The classes that code was compiled from. */
  public List<String> compiledClasses() {
    return definitions.optimiser.classes().stream().sorted().toList();
  }

  private static ExportException tooLarge(int bytes, Map<String, Integer> sizes, boolean minified) {
    Map<String, Integer> byOuterClass = new TreeMap<>();
    sizes.forEach(
        (owner, size) -> byOuterClass.merge(JavaNames.topLevelClass(owner), size, Integer::sum));
    return new ExportException(
        "[TooLarge] The plugin compiles to %s bytes of Luau, and the game loads at most %s. "
                .formatted(bytes, Text.size(GameManifest.MAX_SOURCE_BYTES))
            + (minified ? "Leave" : "Build with -Dkickturn.minify, which about halves it, or leave")
            + " out or shrink some of its largest parts:"
            + byOuterClass.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(LARGEST_SHOWN)
                .map(part -> "\n    " + Text.size(part.getValue()) + "  " + part.getKey())
                .collect(Collectors.joining()));
  }
}
