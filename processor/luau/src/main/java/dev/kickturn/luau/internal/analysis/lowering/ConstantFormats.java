package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.classlib.internal.Formats;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Simplifier;
import java.util.ArrayList;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Reads constant formats during the export. An ordinary one is expanded, or else goes to a
 * formatter of half the size, and one that the game would turn down fails the build.
 */
final class ConstantFormats {
  private static final Pattern ORDINARY_SPECIFIER =
      Pattern.compile("%(\\d\\$|-?\\+? ?0?,?\\(?)\\d{0,3}(\\.\\d{1,3})?[%bcdefgnosxEGX]");
  private static final Pattern SPECIFIER = Pattern.compile("%[^a-zA-Z%]*([tT].|.)");
  private static final Set<String> FORMATTING =
      Set.of(
          "java.lang.String.format",
          "java.lang.String.formatted",
          "java.io.PrintStream.format",
          "java.io.PrintStream.printf");
  private static final MethodReference FORMAT_PLAIN =
      new MethodReference(Formats.class, "formatPlain", String.class, Object[].class, String.class);

  private ConstantFormats() {}

  static void lower(Program program) {
    if (Instructions.of(program).stream()
        .noneMatch(it -> it instanceof InvokeInstruction call && formats(call.getMethod()))) {
      return;
    }
    Simplifier.removeCopies(program);
    @Nullable Instruction[] definitions = Instructions.definitions(program);
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof InvokeInstruction call && formats(call.getMethod())) {
        // Each form ends with the format and its arguments, if the receiver is counted.
        List<Variable> operands = new ArrayList<>(call.getArguments());
        Variable arguments = operands.remove(operands.size() - 1);
        Variable format =
            operands.isEmpty() ? call.getInstance() : operands.get(operands.size() - 1);
        // A malformed format stays and throws when it runs, since code may count on that.
        if (definitions[format.getIndex()] instanceof StringConstantInstruction text
            && isValid(text.getConstant())) {
          lower(call, text, arguments);
        }
      }
    }
  }

  private static void lower(
      InvokeInstruction call, StringConstantInstruction format, Variable arguments) {
    String text = format.getConstant();
    refuseIfUnsupported(call, text);
    if (!isPlain(text) || !call.getMethod().getClassName().equals(String.class.getName())) {
      return;
    }
    Optional<Varargs> items = Varargs.of(call);
    if (items.isEmpty() || !FormatExpansion.expand(call, text, items.get())) {
      Instructions.replace(
          call,
          Instructions.call(call.getReceiver(), FORMAT_PLAIN, format.getReceiver(), arguments));
    }
  }

  private static boolean formats(MethodReference method) {
    return FORMATTING.contains(method.getClassName() + "." + method.getName());
  }

  private static void refuseIfUnsupported(InvokeInstruction call, String format) {
    SPECIFIER
        .matcher(format)
        .results()
        .filter(specifier -> specifier.group(1).matches("[aA]|[tT]."))
        .findFirst()
        .ifPresent(
            specifier ->
                Instructions.refuseIfReached(call, "java.util.Formatter: " + specifier.group()));
  }

  private static boolean isPlain(String format) {
    return !ORDINARY_SPECIFIER.matcher(format).replaceAll("").contains("%");
  }

  /** With no array, every argument is null, which every conversion takes. */
  private static boolean isValid(String format) {
    try {
      String unused = String.format(Locale.ROOT, format, (Object[]) null);
      return true;
    } catch (IllegalFormatException e) {
      return false;
    }
  }
}
