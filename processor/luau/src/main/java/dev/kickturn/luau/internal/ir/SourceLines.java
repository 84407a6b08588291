package dev.kickturn.luau.internal.ir;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.model.ClassReader;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.TextLocation;

/** The place with which a refusal starts, such as {@code "com/example/Stylish.java:12: "}. */
public final class SourceLines {
  private SourceLines() {}

  /** A method's first line of code, since bytecode has none for its heading; empty if unknown. */
  public static String startOf(MethodReader method) {
    return linesOf(method)
        .min(Comparator.comparing(TextLocation::getLine))
        .map(SourceLines::of)
        .orElse("");
  }

  /** With its package's folders. */
  public static Optional<String> fileOf(ClassReader type) {
    return type.getMethods().stream()
        .flatMap(SourceLines::linesOf)
        .map(TextLocation::getFileName)
        .findFirst();
  }

  public static String of(TextLocation line) {
    return line.getFileName() + ":" + line.getLine() + ": ";
  }

  private static Stream<TextLocation> linesOf(MethodReader method) {
    return method.getProgram() instanceof Program program
        ? Instructions.of(program).stream()
            .map(Instruction::getLocation)
            .filter(line -> line != null && line.getFileName() != null)
        : Stream.empty();
  }
}
