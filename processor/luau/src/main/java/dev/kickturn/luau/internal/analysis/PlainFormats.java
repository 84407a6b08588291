package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.optimise.Instructions;
import dev.kickturn.luau.internal.overlay.Formats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Sends a format that is constant, valid and ordinary to a formatter of half the size. */
final class PlainFormats {
  private static final Pattern ORDINARY_SPECIFIER =
      Pattern.compile("%(\\d\\$|-?\\+? ?0?,?\\(?)\\d{0,3}(\\.\\d{1,3})?[%bcdefgnosxEGX]");
  private static final MethodReference FORMAT_PLAIN =
      new MethodReference(Formats.class, "formatPlain", String.class, Object[].class, String.class);

  private PlainFormats() {}

  static void redirect(Program program) {
    Map<Variable, String> constants = new HashMap<>();
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof StringConstantInstruction constant) {
        constants.put(constant.getReceiver(), constant.getConstant());
      } else if (instruction instanceof AssignInstruction copy) {
        constants.put(copy.getReceiver(), constants.get(copy.getAssignee()));
      } else if (instruction instanceof InvokeInstruction call && formats(call.getMethod())) {
        // Each form ends with the format and its arguments, if the receiver is counted.
        List<Variable> operands = new ArrayList<>(call.getArguments());
        Variable arguments = operands.remove(operands.size() - 1);
        Variable format =
            operands.isEmpty() ? call.getInstance() : operands.get(operands.size() - 1);
        String text = constants.get(format);
        if (text != null && isPlain(text)) {
          Instructions.replace(
              call, Instructions.call(call.getReceiver(), FORMAT_PLAIN, format, arguments));
        }
      }
    }
  }

  private static boolean formats(MethodReference method) {
    return method.getClassName().equals(String.class.getName())
        && (method.getName().equals("format") || method.getName().equals("formatted"));
  }

  private static boolean isPlain(String format) {
    return !ORDINARY_SPECIFIER.matcher(format).replaceAll("").contains("%") && isValid(format);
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
