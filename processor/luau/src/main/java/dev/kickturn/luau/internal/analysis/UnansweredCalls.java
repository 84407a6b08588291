package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TextLocation;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Finds the virtual calls for which some receiver has no method, which the analysis passes over in
 * silence. That happens where the JDK has a default and the class library only a declaration.
 */
final class UnansweredCalls {
  record Call(MethodReference method, MethodReference caller, @Nullable TextLocation at) {}

  private final Analysis analysis;
  private final DependencyInfo dependencies;
  private final Map<MethodReference, Boolean> lacking = new HashMap<>();

  UnansweredCalls(Analysis analysis, DependencyInfo dependencies) {
    this.analysis = analysis;
    this.dependencies = dependencies;
  }

  List<Call> find() {
    List<Call> found = new ArrayList<>();
    for (MethodReference caller : dependencies.getReachableMethods()) {
      MethodReader method = dependencies.getClassSource().resolve(caller);
      if (analysis.isUsed(caller)
          && method != null
          && method.getProgram() instanceof Program body) {
        for (Instruction instruction : Instructions.of(body)) {
          if (instruction instanceof InvokeInstruction call && isUnanswered(call, caller)) {
            found.add(new Call(call.getMethod(), caller, call.getLocation()));
          }
        }
      }
    }
    found.sort(Comparator.comparing(call -> call.caller().toString()));
    return found;
  }

  private boolean isUnanswered(InvokeInstruction call, MethodReference caller) {
    MethodReference named = call.getMethod();
    return call.getType() == InvocationType.VIRTUAL
        && analysis.typesOf(caller, call.getInstance().getIndex()).stream()
            .anyMatch(
                type ->
                    type instanceof ValueType.Object receiver
                        && lacking.computeIfAbsent(
                            new MethodReference(receiver.getClassName(), named.getDescriptor()),
                            this::isLacking)
                        && analysis.isSubtype(type, ValueType.object(named.getClassName())));
  }

  private boolean isLacking(MethodReference method) {
    ClassReader type = dependencies.getClassSource().get(method.getClassName());
    if (type == null
        || type.hasModifier(ElementModifier.ABSTRACT)
        || type.hasModifier(ElementModifier.INTERFACE)) {
      return false;
    }
    MethodReader found = dependencies.getClassSource().resolveImplementation(method);
    return found == null || found.hasModifier(ElementModifier.ABSTRACT);
  }
}
