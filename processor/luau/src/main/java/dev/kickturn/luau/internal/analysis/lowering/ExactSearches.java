package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.classlib.internal.kotlin.text.ExactText;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Support;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Sends Kotlin's searches in text to {@link ExactText} where {@code ignoreCase} is left out. */
final class ExactSearches {
  /** Ends the name of a function's twin, which also takes a mask of what is left out and a null. */
  private static final String WITH_DEFAULTS = "$default";

  private static final Set<MethodReference> EXACT =
      Arrays.stream(ExactText.class.getDeclaredMethods())
          .map(Support::reference)
          .collect(Collectors.toUnmodifiableSet());

  private ExactSearches() {}

  static void redirect(Program program) {
    List<InvokeInstruction> calls =
        Instructions.of(program).stream()
            .filter(InvokeInstruction.class::isInstance)
            .map(InvokeInstruction.class::cast)
            .filter(call -> call.getMethod().getClassName().startsWith("kotlin.text.StringsKt"))
            .filter(call -> call.getMethod().getName().endsWith(WITH_DEFAULTS))
            .toList();
    if (calls.isEmpty()) {
      return;
    }
    @Nullable Instruction[] definitions = Instructions.definitions(program);
    for (InvokeInstruction call : calls) {
      Variable mask = call.getArguments().get(call.getArguments().size() - 2);
      if (definitions[mask.getIndex()] instanceof IntegerConstantInstruction leftOut) {
        redirect(call, leftOut.getConstant());
      }
    }
  }

  private static void redirect(InvokeInstruction call, int leftOut) {
    MethodReference method = call.getMethod();
    List<ValueType> signature = new ArrayList<>();
    List<Variable> arguments = new ArrayList<>();
    for (int i = 0; i < method.parameterCount() - 2; i++) {
      // The mask has no bit for the receiver, which comes first.
      if (i == 0 || (leftOut & (1 << (i - 1))) == 0) {
        signature.add(method.parameterType(i));
        arguments.add(call.getArguments().get(i));
      }
    }
    signature.add(method.getReturnType());
    MethodReference exact =
        new MethodReference(
            ExactText.class.getName(),
            method.getName().replace(WITH_DEFAULTS, ""),
            signature.toArray(ValueType[]::new));
    if (EXACT.contains(exact)) {
      Instructions.replace(
          call, Instructions.call(call.getReceiver(), exact, arguments.toArray(Variable[]::new)));
    }
  }
}
