package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.classlib.internal.Concat;
import dev.kickturn.classlib.internal.Formats;
import dev.kickturn.classlib.internal.numbers.FormatSteps;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Turns a call of {@code String.format} into the joining of its parts, with no array. A primitive
 * is shown without its box, by just the steps that its specifier asks for.
 */
final class FormatExpansion {
  /** The groups are the argument's position, the flags, the width, the precision and the letter. */
  private static final Pattern SPECIFIER =
      Pattern.compile("%(?:(\\d)\\$)?([-+ 0,(]*)(\\d*)(?:\\.(\\d+))?(.)");

  /** More would need powers of ten that leave a double too few digits to round. */
  private static final int MOST_PLACES = 9;

  private static final ValueType STRING = ValueType.parse(String.class);
  private static final ValueType OBJECT = ValueType.parse(Object.class);
  private static final Set<String> BOXES =
      Set.of("Boolean", "Character", "Double", "Float", "Integer", "Long");

  private final InvokeInstruction call;
  private final @Nullable Instruction[] definitions;

  private record Value(Variable variable, ValueType type) {}

  private FormatExpansion(InvokeInstruction call) {
    this.call = call;
    definitions = Instructions.definitions(call.getProgram());
  }

  /** The format is valid and ordinary. Does nothing and returns false if an argument is missing. */
  static boolean expand(InvokeInstruction call, String format, Varargs arguments) {
    List<MatchResult> specifiers = SPECIFIER.matcher(format).results().toList();
    List<Variable> shown = new ArrayList<>();
    int unused = 0;
    for (MatchResult specifier : specifiers) {
      if (takesAnArgument(specifier)) {
        int index = specifier.group(1) == null ? unused++ : number(specifier.group(1)) - 1;
        if (index >= arguments.items().size()) {
          return false;
        }
        shown.add(arguments.items().get(index));
      }
    }
    FormatExpansion expansion = new FormatExpansion(call);
    expansion.replaceCall(expansion.join(format, specifiers, shown), arguments);
    return true;
  }

  private Value join(String format, List<MatchResult> specifiers, List<Variable> shown) {
    List<Value> parts = new ArrayList<>();
    StringBuilder plain = new StringBuilder();
    int from = 0;
    for (MatchResult specifier : specifiers) {
      plain.append(format, from, specifier.start());
      from = specifier.end();
      if (takesAnArgument(specifier)) {
        addText(parts, plain);
        parts.add(show(specifier, shown.remove(0)));
      } else {
        plain.append(specifier.group(5).equals("n") ? "\n" : specifier.group().formatted());
      }
    }
    addText(parts, plain.append(format, from, format.length()));
    Value text = parts.size() < 2 ? text("") : parts.remove(0);
    for (Value part : parts) {
      text = invoke(Concat.class, "join", text, part);
    }
    return text;
  }

  private void addText(List<Value> parts, StringBuilder plain) {
    if (!plain.isEmpty()) {
      parts.add(text(plain.toString()));
      plain.setLength(0);
    }
  }

  private void replaceCall(Value text, Varargs arguments) {
    if (call.getReceiver() != null) {
      Instructions.insertBefore(call, Instructions.assign(call.getReceiver(), text.variable()));
    }
    arguments.instructions().forEach(Instruction::delete);
    int[] uses = Instructions.useCounts(call.getProgram());
    call.delete();
    arguments.items().stream()
        .distinct()
        .filter(item -> uses[item.getIndex()] == 0)
        .map(this::boxing)
        .filter(Objects::nonNull)
        .forEach(Instruction::delete);
  }

  private Value show(MatchResult specifier, Variable argument) {
    String flags = specifier.group(2);
    Value text = flags.matches(".*[ (].*") ? null : bare(specifier, unboxed(argument));
    if (text == null) {
      String alone = specifier.group().replaceFirst("\\d\\$", "");
      return invoke(Formats.class, "formatOne", text(alone), new Value(argument, OBJECT));
    }
    if (flags.contains(",")) {
      text = step("grouped", text);
    }
    if (flags.contains("+")) {
      text = step("signed", text);
    }
    if (specifier.group(3).isEmpty()) {
      return text;
    }
    String padding = flags.contains("0") ? "zeroed" : flags.contains("-") ? "onLeft" : "onRight";
    return step(padding, text, integer(number(specifier.group(3))));
  }

  /** The text without flags or width, or null if only the general formatter knows it. */
  private @Nullable Value bare(MatchResult specifier, Value value) {
    String letter = specifier.group(5);
    String precision = specifier.group(4);
    ValueType type = value.type();
    if (letter.equals("f") && (type.equals(ValueType.DOUBLE) || type.equals(ValueType.FLOAT))) {
      int places = precision == null ? 6 : number(precision);
      return places > MOST_PLACES ? null : step("fixed", value, integer(places));
    }
    if (letter.matches("[xX]") && type.equals(ValueType.INTEGER)) {
      return specifier.group(2).contains("+") ? null : step("inBits", value, text("%" + letter));
    }
    boolean isAsJoined =
        switch (letter) {
          case "s" -> precision == null;
          case "b" -> precision == null && type.equals(ValueType.BOOLEAN);
          case "c" -> type.equals(ValueType.CHARACTER);
          case "d" -> type.equals(ValueType.INTEGER) || type.equals(ValueType.LONG);
          default -> false;
        };
    if (!isAsJoined) {
      return null;
    }
    Value part = invoke(Concat.class, "part", value);
    // A part may be a number still, and the steps need text.
    return specifier.group(2).isEmpty() && specifier.group(3).isEmpty()
        ? part
        : invoke(Concat.class, "join", text(""), part);
  }

  private Value unboxed(Variable argument) {
    InvokeInstruction boxing = boxing(argument);
    return boxing == null
        ? new Value(argument, OBJECT)
        : new Value(boxing.getArguments().get(0), boxing.getMethod().parameterType(0));
  }

  private @Nullable InvokeInstruction boxing(Variable argument) {
    return definitions[argument.getIndex()] instanceof InvokeInstruction maker
            && maker.getMethod().getName().equals("valueOf")
            && BOXES.stream()
                .anyMatch(box -> maker.getMethod().getClassName().equals("java.lang." + box))
            && maker.getMethod().parameterType(0) instanceof ValueType.Primitive
        ? maker
        : null;
  }

  private Value step(String name, Value... arguments) {
    return invoke(FormatSteps.class, name, arguments);
  }

  /** Calls a static method that gives a string. */
  private Value invoke(Class<?> owner, String name, Value... arguments) {
    ValueType[] signature = new ValueType[arguments.length + 1];
    Variable[] variables = new Variable[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      signature[i] = arguments[i].type();
      variables[i] = arguments[i].variable();
    }
    signature[arguments.length] = STRING;
    Variable result = call.getProgram().createVariable();
    MethodReference method = new MethodReference(owner.getName(), name, signature);
    Instructions.insertBefore(call, Instructions.call(result, method, variables));
    return new Value(result, STRING);
  }

  private Value text(String value) {
    return new Value(Constants.before(call, value), STRING);
  }

  private Value integer(int value) {
    return new Value(Constants.before(call, value), ValueType.INTEGER);
  }

  private static boolean takesAnArgument(MatchResult specifier) {
    return !specifier.group(5).matches("[%n]");
  }

  private static int number(String digits) {
    return Integer.parseInt(digits);
  }
}
