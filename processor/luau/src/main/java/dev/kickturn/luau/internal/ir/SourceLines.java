package dev.kickturn.luau.internal.ir;

import java.util.Comparator;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.TextLocation;

/** The place with which a refusal starts, such as {@code "com/example/Stylish.java:12: "}. */
public final class SourceLines {
  private SourceLines() {}

  /** A method's first line of code, since bytecode has none for its heading; empty if unknown. */
  public static String startOf(MethodReader method) {
    if (!(method.getProgram() instanceof Program program)) {
      return "";
    }
    return Instructions.of(program).stream()
        .map(Instruction::getLocation)
        .filter(line -> line != null && line.getFileName() != null)
        .min(Comparator.comparing(TextLocation::getLine))
        .map(SourceLines::of)
        .orElse("");
  }

  public static String of(TextLocation line) {
    return line.getFileName() + ":" + line.getLine() + ": ";
  }
}
