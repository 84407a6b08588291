package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.classlib.internal.regex.Compiled;
import dev.kickturn.classlib.internal.regex.Parser;
import dev.kickturn.classlib.internal.text.Splits;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/**
 * Compiles constant regular expressions during the export, which keeps the parser and unread
 * Unicode tables out of the plugin. Splitting at plain text needs no regular expression at all.
 */
final class ConstantPatterns {
  private static final String OVERLAY = Luau.class.getPackageName() + ".java.util.regex.";
  private static final ValueType STRING = ValueType.parse(String.class);
  private static final ValueType PATTERN = ValueType.parse(Pattern.class);
  private static final MethodReference LOAD =
      new MethodReference(
          OVERLAY + "Patterns", "load", STRING, ValueType.INTEGER, STRING, STRING, PATTERN);
  private static final MethodReference ATTACH =
      new MethodReference(
          OVERLAY + "Shortcut", "attach", PATTERN, STRING, ValueType.BOOLEAN, ValueType.VOID);
  private static final String REGEX = "kotlin.text.Regex";
  private static final Set<String> TAKING_A_PATTERN =
      Set.of(
          "java.lang.String.split",
          "java.lang.String.matches",
          "java.lang.String.replaceAll",
          "java.lang.String.replaceFirst",
          "java.util.regex.Pattern.compile",
          "java.util.regex.Pattern.matches",
          REGEX + ".<init>");

  /** By the numbers of Op's tables. */
  private static final List<String> LINKS =
      List.of("linkCases", "linkWords", "linkCategories", "linkProperties");

  private static final Pattern PLAIN_TEXT =
      Pattern.compile("(?:[^\\\\^$.|?*+()\\[{]|\\\\\\p{Punct})++");

  private final InvokeInstruction call;

  private ConstantPatterns(InvokeInstruction call) {
    this.call = call;
  }

  static void compile(Program program) {
    List<Instruction> instructions = Instructions.of(program);
    if (instructions.stream().noneMatch(ConstantPatterns::takesAPattern)) {
      return;
    }
    Map<Variable, Object> constants = new HashMap<>();
    for (Instruction instruction : instructions) {
      if (instruction instanceof StringConstantInstruction constant) {
        constants.put(constant.getReceiver(), constant.getConstant());
      } else if (instruction instanceof IntegerConstantInstruction constant) {
        constants.put(constant.getReceiver(), constant.getConstant());
      } else if (instruction instanceof AssignInstruction copy) {
        constants.put(copy.getReceiver(), constants.get(copy.getAssignee()));
      } else if (instruction instanceof InvokeInstruction call && takesAPattern(call)) {
        List<? extends Variable> arguments = call.getArguments();
        Object flags = 0;
        if (arguments.size() == 2 && call.getMethod().getName().equals("compile")) {
          flags = constants.get(arguments.get(1));
        } else if (arguments.size() == 2 && makesARegex(call)) {
          flags = new RegexOptions(program).flags(arguments.get(1));
        }
        if (constants.get(arguments.get(0)) instanceof String source
            && flags instanceof Integer bits) {
          new ConstantPatterns(call).rewrite(source, bits);
        }
      }
    }
  }

  private static boolean takesAPattern(Instruction instruction) {
    return instruction instanceof InvokeInstruction call
        && TAKING_A_PATTERN.contains(
            call.getMethod().getClassName() + "." + call.getMethod().getName());
  }

  private static boolean makesARegex(InvokeInstruction call) {
    return call.getMethod().getClassName().equals(REGEX);
  }

  private void rewrite(String source, int flags) {
    if (call.getMethod().getName().equals("split") && PLAIN_TEXT.matcher(source).matches()) {
      redirect(Splits.class.getName(), STRING, text(source.replaceAll("\\\\(.)", "$1")));
      return;
    }
    // A malformed pattern stays and throws when it runs, since code may count on that.
    if (isWellFormed(source, flags)) {
      try {
        load(source, flags);
      } catch (UnsupportedOperationException e) {
        refuse(e.getMessage());
      } catch (PatternSyntaxException e) {
        refuse("the syntax near index " + e.getIndex() + " in the pattern " + source);
      }
    }
  }

  private static boolean isWellFormed(String source, int flags) {
    try {
      Pattern.compile(source, flags);
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  private void refuse(@Nullable String problem) {
    Instructions.refuseIfReached(call, "java.util.regex: " + problem);
  }

  private void load(String source, int flags) {
    Compiled compiled = Parser.compile(source, flags);
    for (int table = 0; table < LINKS.size(); table++) {
      if ((compiled.tables() & (1 << table)) != 0) {
        MethodReference link =
            new MethodReference(OVERLAY + "UnicodeTests", LINKS.get(table), ValueType.VOID);
        insert(Instructions.call(null, link));
      }
    }
    Variable pattern = call.getProgram().createVariable();
    insert(
        Instructions.call(
            pattern,
            LOAD,
            text(source),
            number(flags),
            text(compiled.code()),
            text(compiled.names())));
    LuauPattern.of(compiled).ifPresent(shortcut -> attach(pattern, shortcut));
    if (makesARegex(call)) {
      call.setMethod(new MethodReference(REGEX, "<init>", PATTERN, ValueType.VOID));
      call.setArguments(pattern);
    } else {
      redirect(LOAD.getClassName(), PATTERN, pattern);
    }
  }

  private void attach(Variable pattern, LuauPattern shortcut) {
    Variable inAnyText = number(shortcut.replacesInAnyText() ? 1 : 0);
    insert(Instructions.call(null, ATTACH, pattern, text(shortcut.text()), inAnyText));
  }

  /** Calls a static method of the same name instead, with a value in the pattern's place. */
  private void redirect(String owner, ValueType type, Variable value) {
    MethodReference method = call.getMethod();
    List<ValueType> signature = new ArrayList<>(List.of(type));
    List<Variable> arguments = new ArrayList<>(List.of(value));
    if (call.getInstance() != null) {
      signature.add(0, STRING);
      arguments.add(0, call.getInstance());
    }
    if (!method.getName().equals("compile") && method.parameterCount() == 2) {
      signature.add(method.parameterType(1));
      arguments.add(call.getArguments().get(1));
    }
    signature.add(method.getReturnType());
    Instructions.replace(
        call,
        Instructions.call(
            call.getReceiver(),
            new MethodReference(owner, method.getName(), signature.toArray(ValueType[]::new)),
            arguments.toArray(Variable[]::new)));
  }

  private Variable text(String value) {
    return Constants.before(call, value);
  }

  private Variable number(int value) {
    return Constants.before(call, value);
  }

  private void insert(Instruction instruction) {
    instruction.setLocation(call.getLocation());
    call.insertPrevious(instruction);
  }
}
