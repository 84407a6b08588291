package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.List;
import java.util.regex.Pattern;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.FieldHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutFieldInstruction;

/**
 * A class of utilities compiles all its patterns when it is first used. Where the game lacks what
 * one of them needs, only the methods that read that one are refused.
 */
final class UnreadPatterns {
  private static final MethodDescriptor INITIALISER = new MethodDescriptor("<clinit>", void.class);

  private UnreadPatterns() {}

  /** For a class in which {@link ConstantPatterns} has marked what it refuses. */
  static void refuseWhereRead(ClassHolder type) {
    MethodHolder initialiser = type.getMethod(INITIALISER);
    if (initialiser == null) {
      return;
    }
    for (Instruction instruction : Instructions.of(initialiser.getProgram())) {
      if (instruction instanceof InitClassInstruction refusal
          && refusal.getClassName().startsWith("java.util.regex: ")
          && refusal.getNext() instanceof InvokeInstruction call
          && call.getMethod().getReturnType().isObject(Pattern.class)
          && call.getNext() instanceof PutFieldInstruction store
          && store.getValue().equals(call.getReceiver())
          && store.getField().getClassName().equals(type.getName())
          && Instructions.useCounts(initialiser.getProgram())[store.getValue().getIndex()] == 1) {
        FieldHolder field = type.getField(store.getField().getFieldName());
        if (field != null && field.getLevel() == AccessLevel.PRIVATE) {
          List.of(refusal, call, store).forEach(Instruction::delete);
          refuseReads(type, field, refusal.getClassName());
        }
      }
    }
  }

  /** The field goes too, so that a nested class that reads it is refused as well. */
  private static void refuseReads(ClassHolder type, FieldHolder field, String reason) {
    type.getMethods().stream()
        .filter(method -> method.getProgram() != null)
        .flatMap(method -> Instructions.of(method.getProgram()).stream())
        .filter(
            it ->
                it instanceof GetFieldInstruction read
                    && read.getField().equals(field.getReference()))
        .forEach(read -> Instructions.refuseIfReached(read, reason));
    type.removeField(field);
  }
}
