package dev.kickturn.luau.internal.ir;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.CloneArrayInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/** Words the values that may be null as the author wrote them, such as {@code this.board}. */
public final class Suspects {
  private static final String UNNAMED = "a value";

  /** Of a longer chain of calls and fields, only the end is shown. */
  private static final int MOST_LINKS = 3;

  private final @Nullable Instruction[] definitions;

  /** For a program that no pass has changed yet. Its phis get the names of their values. */
  public Suspects(Program program) {
    definitions = Instructions.definitions(program);
    for (BasicBlock block : program.getBasicBlocks()) {
      for (Phi phi : block.getPhis()) {
        phi.getIncomings().stream()
            .flatMap(incoming -> Stream.ofNullable(incoming.getValue().getDebugName()))
            .findFirst()
            .ifPresent(phi.getReceiver()::setDebugName);
      }
    }
  }

  /** What the instruction fails on if it is null; null if there is no such thing. */
  public @Nullable String of(Instruction instruction) {
    Variable used = dereferenced(instruction);
    return used == null || isNeverNull(used)
        ? null
        : Objects.requireNonNullElse(describe(used, MOST_LINKS), UNNAMED);
  }

  private static @Nullable Variable dereferenced(Instruction instruction) {
    if (instruction instanceof GetFieldInstruction it) {
      return it.getInstance();
    } else if (instruction instanceof PutFieldInstruction it) {
      return it.getInstance();
    } else if (instruction instanceof InvokeInstruction it) {
      return it.getInstance();
    } else if (instruction instanceof GetElementInstruction it) {
      return it.getArray();
    } else if (instruction instanceof PutElementInstruction it) {
      return it.getArray();
    } else if (instruction instanceof ArrayLengthInstruction it) {
      return it.getArray();
    } else if (instruction instanceof CloneArrayInstruction it) {
      return it.getArray();
    }
    return instruction instanceof NullCheckInstruction it ? it.getValue() : null;
  }

  private boolean isNeverNull(Variable variable) {
    Instruction definition = definitions[variable.getIndex()];
    Variable original = copied(definition);
    return variable.getIndex() == 0
        || definition instanceof ConstructInstruction
        || definition instanceof ConstructArrayInstruction
        || (definition != null
            && Simplifier.isConstant(definition)
            && !(definition instanceof NullConstantInstruction))
        || (original != null && isNeverNull(original));
  }

  private @Nullable String describe(Variable variable, int links) {
    Instruction definition = definitions[variable.getIndex()];
    Variable original = copied(definition);
    if (variable.getIndex() == 0) {
      return "this";
    } else if (variable.getDebugName() != null) {
      return JavaNames.ofLocal(variable.getDebugName());
    } else if (original != null) {
      return describe(original, links);
    } else if (definition instanceof GetFieldInstruction read) {
      return owner(read.getInstance(), read.getField().getClassName(), links)
          + read.getField().getFieldName();
    } else if (definition instanceof InvokeInstruction call) {
      return owner(call.getInstance(), call.getMethod().getClassName(), links)
          + call.getMethod().getName().replaceFirst(";.*", "")
          + (call.getArguments().isEmpty() ? "()" : "(...)");
    } else if (definition instanceof GetElementInstruction read) {
      String array = describe(read.getArray(), links);
      return array == null ? null : array + "[...]";
    }
    return null;
  }

  private String owner(@Nullable Variable instance, String className, int links) {
    if (instance == null) {
      return className.replaceFirst(".*[.$](?=.)", "") + ".";
    }
    String object = links > 1 ? describe(instance, links - 1) : null;
    return object == null ? "" : object + ".";
  }

  private static @Nullable Variable copied(@Nullable Instruction definition) {
    if (definition instanceof AssignInstruction it) {
      return it.getAssignee();
    } else if (definition instanceof CastInstruction it) {
      return it.getValue();
    }
    return definition instanceof UnwrapArrayInstruction it ? it.getArray() : null;
  }
}
