package dev.kickturn.luau.internal;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.analysis.classes.ClassLibrary;
import dev.kickturn.luau.internal.emit.Linker;
import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.optimise.Optimiser;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.teavm.model.MethodDescriptor;

/** The compiler's front door. The same input always gives the same output. */
public final class LuauExport {
  /** TeaVM recurses along a method's blocks and a program's calls. */
  private static final long STACK_BYTES = 512L * 1024 * 1024;

  private LuauExport() {}

  public static Exported compile(List<Path> classPath, String entryClass) {
    return compile(classPath, entryClass, ExportOptions.DEFAULT);
  }

  /**
   * Compiles a plugin.
   *
   * @param classPath the plugin's classes and then its libraries, without the API
   * @param entryClass the binary name of its {@link dev.kickturn.internal.link.Entry}
   * @throws ExportException if it reaches code that cannot run in the game, or is too large
   */
  public static Exported compile(List<Path> classPath, String entryClass, ExportOptions options) {
    return compileEach(classPath, entryClass, List.of(options)).get(0);
  }

  /** Compiles a plugin in several ways, which share the analysis. */
  static List<Exported> compileEach(
      List<Path> classPath, String entryClass, List<ExportOptions> options) {
    try {
      return CompletableFuture.supplyAsync(
              () -> compileHere(classPath, entryClass, options),
              task -> new Thread(null, task, "kickturn-export", STACK_BYTES).start())
          .join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static List<Exported> compileHere(
      List<Path> classPath, String entryClass, List<ExportOptions> options) {
    Set<MethodDescriptor> clashed = new HashSet<>();
    while (true) {
      try (ClassLibrary library = new ClassLibrary(classPath, entryClass, Set.copyOf(clashed))) {
        Optional<Analysis> analysis = Analysis.of(library);
        if (analysis.isPresent()) {
          return options.stream().map(it -> link(classPath, library, analysis.get(), it)).toList();
        }
        if (!clashed.addAll(library.clashes())) {
          throw new IllegalStateException("These methods still clash: " + library.clashes());
        }
      }
    }
  }

  private static Exported link(
      List<Path> classPath, ClassLibrary library, Analysis analysis, ExportOptions options) {
    Linker linker =
        new Linker(analysis, new Optimiser(analysis, options.skipped(), options.dump()));
    String source = linker.link(options.minify());
    List<String> classes = linker.compiledClasses();
    List<Path> used = classes.stream().flatMap(name -> library.entryOf(name).stream()).toList();
    return new Exported(
        source,
        classPath.stream().filter(used::contains).toList(),
        classes.stream().anyMatch(library::isFromTeaVm),
        analysis.neededFunctions());
  }
}
