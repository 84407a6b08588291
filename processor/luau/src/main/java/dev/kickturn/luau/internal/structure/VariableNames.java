package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.optimise.Operations;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Names a local as its source does, or else after where its value comes from. */
final class VariableNames {
  private final Program program;
  private final Operations operations;
  private final @Nullable Instruction[] definitions;

  VariableNames(Program program, Operations operations) {
    this.program = program;
    this.operations = operations;
    definitions = Instructions.definitions(program);
  }

  /** For variables that share a local. */
  @Nullable String of(List<Integer> variables) {
    List<Integer> known = variables.stream().filter(it -> it < definitions.length).toList();
    return Stream.concat(known.stream().map(this::written), known.stream().map(this::derived))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private @Nullable String written(int variable) {
    String name = program.variableAt(variable).getDebugName();
    return name == null || name.equals("this") ? null : JavaNames.ofLocal(name);
  }

  private @Nullable String derived(int variable) {
    Instruction definition = definitions[variable];
    if (definition instanceof GetFieldInstruction read) {
      return read.getField().getFieldName();
    } else if (definition instanceof ConstructInstruction object) {
      return JavaNames.asVariable(object.getType());
    }
    return definition instanceof InvokeInstruction call && operations.of(call) == null
        ? JavaNames.of(call.getMethod().getDescriptor())
        : null;
  }
}
