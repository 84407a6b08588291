package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullCheckInstruction;

/**
 * Kotlin checks for null by calling its library, for each parameter of each public function. These
 * calls become the compiler's own check, which is short and is dropped where it cannot fail.
 */
final class KotlinNullChecks {
  private KotlinNullChecks() {}

  static void lower(String className, Program program) {
    // Kotlin's library checks what its callers' compiler has checked, and what the JDK returns.
    boolean isTrusted = className.startsWith("kotlin.");
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof InvokeInstruction call
          && call.getMethod().getClassName().equals("kotlin.jvm.internal.Intrinsics")) {
        switch (call.getMethod().getName()) {
          case "checkNotNullParameter", "checkParameterIsNotNull" -> {
            if (!isTrusted) {
              checkBefore(call);
            }
            call.delete();
          }
          case "checkNotNullExpressionValue", "checkExpressionValueIsNotNull" -> {
            if (isTrusted) {
              call.delete();
            }
          }
          case "checkNotNull" -> {
            // With a second argument it has a message, which is worth keeping for the author.
            if (isTrusted || call.getArguments().size() == 1) {
              checkBefore(call);
              call.delete();
            }
          }
          default -> {}
        }
      }
    }
  }

  private static void checkBefore(InvokeInstruction call) {
    NullCheckInstruction check = new NullCheckInstruction();
    check.setValue(call.getArguments().get(0));
    check.setReceiver(call.getProgram().createVariable());
    check.setLocation(call.getLocation());
    call.insertPrevious(check);
  }
}
