package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.emit.Symbols.Definition;
import dev.kickturn.luau.internal.syntax.Output;
import dev.kickturn.luau.internal.syntax.Printer;
import dev.kickturn.luau.internal.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints the definitions as one file. */
final class Assembler {
  private static final String HEADER = "Compiled from JVM bytecode by Kickturn. Do not edit.";

  private final Definitions definitions;
  private final Output out;
  private final Map<String, Integer> sizes = new HashMap<>();

  Assembler(Definitions definitions, boolean minify) {
    this.definitions = definitions;
    out = new Output(minify);
  }

  /** The file, which ends by running {@code start}. */
  String assemble(Statement start) {
    List<Outline.Entry> entries =
        new Outline(definitions.analysis).arrange(definitions.symbols.definitions());
    List<Statement> all = new ArrayList<>();
    entries.forEach(entry -> all.add(entry.definition().statement()));
    all.add(start);
    TopLevelNames names = new TopLevelNames(all, out.isMinified());
    Printer printer = new Printer(out, names.spelling());

    out.comment(HEADER);
    if (!out.isMinified()) {
      new GameCalls(definitions.analysis).describe(all).forEach(out::comment);
    }
    out.endParagraph();
    printer.statements(names.declarations());
    Outline.Entry previous = null;
    for (Outline.Entry entry : entries) {
      int before = out.length();
      introduce(entry, previous);
      Definition definition = entry.definition();
      printer.statements(names.reachable(List.of(definition.statement())));
      sizes.merge(definition.home().owner(), out.length() - before, Integer::sum);
      previous = entry;
    }
    heading("Where errors come from");
    printer.statements(names.reachable(new ErrorTables(definitions, out).statements()));
    out.endParagraph();
    printer.statements(names.reachable(List.of(start)));
    out.endLine();
    return out.text();
  }

  /** The bytes that each class takes, once the file is assembled. */
  Map<String, Integer> sizes() {
    return sizes;
  }

  private void introduce(Outline.Entry entry, Outline.@Nullable Entry previous) {
    if (previous == null || !previous.part().equals(entry.part())) {
      heading(entry.part());
    } else if (previous.section() == Symbols.Section.FUNCTIONS) {
      out.endParagraph();
    }
    out.endLine();
    boolean newFile = previous == null || !previous.file().equals(entry.file());
    if (newFile && !entry.file().isEmpty() && !out.isMinified()) {
      out.comment(entry.file());
    }
  }

  private void heading(String title) {
    out.endParagraph();
    if (!out.isMinified()) {
      out.comment("======== " + title + " ========");
      out.endParagraph();
    }
  }
}
