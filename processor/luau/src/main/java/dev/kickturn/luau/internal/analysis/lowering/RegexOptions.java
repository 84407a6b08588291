package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/** Reads the options that are written out in a call of Kotlin's {@code Regex}. */
final class RegexOptions {
  private static final Map<String, Integer> FLAGS =
      Map.of(
          "IGNORE_CASE", Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE,
          "MULTILINE", Pattern.MULTILINE,
          "LITERAL", Pattern.LITERAL,
          "UNIX_LINES", Pattern.UNIX_LINES,
          "COMMENTS", Pattern.COMMENTS,
          "DOT_MATCHES_ALL", Pattern.DOTALL,
          "CANON_EQ", Pattern.CANON_EQ);

  private final List<Instruction> instructions;
  private final @Nullable Instruction[] definitions;

  RegexOptions(Program program) {
    instructions = Instructions.of(program);
    definitions = Instructions.definitions(program);
  }

  /** Pattern's flags for an option or a {@code setOf} them; null unless all are constants. */
  @Nullable Integer flags(Variable options) {
    Instruction origin = origin(options);
    if (origin instanceof GetFieldInstruction read
        && read.getField().getClassName().equals("kotlin.text.RegexOption")) {
      return FLAGS.get(read.getField().getFieldName());
    }
    if (origin instanceof InvokeInstruction call
        && call.getMethod().getClassName().equals("kotlin.collections.SetsKt")
        && call.getMethod().getName().equals("setOf")) {
      Variable items = call.getArguments().get(0);
      return origin(items) instanceof ConstructArrayInstruction array
          ? flagsIn(array)
          : flags(items);
    }
    return null;
  }

  /** Kotlin copies an array that is spread, so this one holds just the call's arguments. */
  private @Nullable Integer flagsIn(ConstructArrayInstruction array) {
    int all = 0;
    for (Instruction instruction : instructions) {
      if (instruction instanceof PutElementInstruction put
          && array.equals(origin(put.getArray()))) {
        Integer flags = flags(put.getValue());
        if (flags == null) {
          return null;
        }
        all |= flags;
      }
    }
    return all;
  }

  private @Nullable Instruction origin(Variable variable) {
    Instruction definition = definitions[variable.getIndex()];
    if (definition instanceof AssignInstruction copy) {
      return origin(copy.getAssignee());
    } else if (definition instanceof CastInstruction cast) {
      return origin(cast.getValue());
    }
    return definition instanceof UnwrapArrayInstruction unwrap
        ? origin(unwrap.getArray())
        : definition;
  }
}
