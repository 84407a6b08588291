package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import java.text.MessageFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Refuses the patterns that the game's MessageFormat would, in a method that uses that class. */
final class MessagePatterns {
  private static final Pattern UNSUPPORTED =
      Pattern.compile(
          "\\{\\d+, *(date|time|choice|list|dtf_|number *, *(currency|compact))[^{}\\n]*}?");

  private MessagePatterns() {}

  static void refuseUnsupported(Program program) {
    List<Instruction> instructions = Instructions.of(program);
    if (instructions.stream().noneMatch(MessagePatterns::usesMessageFormat)) {
      return;
    }
    for (Instruction instruction : instructions) {
      if (instruction instanceof StringConstantInstruction constant) {
        Matcher found = UNSUPPORTED.matcher(constant.getConstant());
        if (found.find()) {
          Instructions.refuseIfReached(constant, "java.text: " + found.group());
        }
      }
    }
  }

  private static boolean usesMessageFormat(Instruction instruction) {
    return instruction instanceof InvokeInstruction call
        && call.getMethod().getClassName().equals(MessageFormat.class.getName());
  }
}
