package dev.kickturn.luau.internal.optimise;

import dev.kickturn.formats.internal.Text;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryBranchingInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.IsInstanceInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NullConstantInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.util.TransitionExtractor;

/**
 * A program as text. Parameters are {@code p1} and so on, other variables are numbered as they
 * appear, and constants stand where they are used.
 */
final class Listing {
  private final Body body;
  private final @Nullable Instruction[] definitions;
  private final Map<Variable, String> names = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  private Listing(Body body) {
    this.body = body;
    definitions = Instructions.definitions(body.program());
  }

  static String of(Body body) {
    Listing listing = new Listing(body);
    body.program().getBasicBlocks().forEach(listing::add);
    return listing.text.toString();
  }

  private void add(BasicBlock block) {
    text.append(label(block)).append(':');
    block.getTryCatchBlocks().forEach(it -> text.append(" try, else " + label(it.getHandler())));
    text.append('\n');
    if (block.getExceptionVariable() != null) {
      line(name(block.getExceptionVariable()) + " = caught");
    }
    for (Phi phi : block.getPhis()) {
      line(
          name(phi.getReceiver())
              + " = phi "
              + phi.getIncomings().stream()
                  .map(it -> name(it.getValue()) + " from " + label(it.getSource()))
                  .collect(Collectors.joining(", ")));
    }
    for (Instruction instruction : block) {
      if (constant(instruction) == null) {
        Variable result = Instructions.result(instruction);
        line((result == null ? "" : name(result) + " = ") + describe(instruction));
      }
    }
  }

  private String describe(Instruction instruction) {
    List<String> operands = Instructions.operands(instruction).stream().map(this::name).toList();
    if (body.operations().of(instruction) instanceof Operation.Inline inline) {
      String filled = inline.template();
      for (int index = operands.size() - 1; index >= 0; index--) {
        filled = filled.replace("$" + index, operands.get(index));
      }
      return "`" + filled + "`";
    }
    TransitionExtractor transitions = new TransitionExtractor();
    instruction.acceptVisitor(transitions);
    BasicBlock[] targets = transitions.getTargets();
    StringBuilder words = new StringBuilder(heading(instruction));
    words.append(operands.isEmpty() ? "" : " " + String.join(", ", operands));
    for (int index = 0; targets != null && index < targets.length; index++) {
      words.append(index == 0 ? " -> " : ", ").append(label(targets[index]));
    }
    return words.toString().strip();
  }

  private String heading(Instruction instruction) {
    Operation operation = body.operations().of(instruction);
    if (operation != null) {
      return operation.toString();
    } else if (instruction instanceof InvokeInstruction it) {
      return lowerCase(it.getType() + " call ")
          + it.getMethod().getClassName()
          + "."
          + it.getMethod().getName();
    } else if (instruction instanceof GetFieldInstruction it) {
      return "get " + field(it.getField());
    } else if (instruction instanceof PutFieldInstruction it) {
      return "put " + field(it.getField());
    } else if (instruction instanceof BinaryInstruction it) {
      return lowerCase(it.getOperandType() + " " + it.getOperation());
    } else if (instruction instanceof BranchingInstruction it) {
      return lowerCase("if " + it.getCondition());
    } else if (instruction instanceof BinaryBranchingInstruction it) {
      return lowerCase("if " + it.getCondition());
    } else if (instruction instanceof ConstructInstruction it) {
      return "new " + it.getType();
    } else if (instruction instanceof InitClassInstruction it) {
      return "initialise " + it.getClassName();
    } else if (instruction instanceof IsInstanceInstruction it) {
      return "is " + it.getType();
    }
    String kind = instruction.getClass().getSimpleName().replace("Instruction", "");
    return instruction instanceof AssignInstruction
        ? ""
        : lowerCase(kind.replaceAll("(?<=.)(?=[A-Z])", " "));
  }

  private String name(Variable variable) {
    String constant = constant(definitions[variable.getIndex()]);
    if (constant != null) {
      return constant;
    } else if (variable.getIndex() <= body.method().parameterCount()) {
      return variable.getIndex() == 0 ? "this" : "p" + variable.getIndex();
    }
    return names.computeIfAbsent(variable, unseen -> "v" + (names.size() + 1));
  }

  private static @Nullable String constant(@Nullable Instruction instruction) {
    if (instruction instanceof IntegerConstantInstruction it) {
      return Integer.toString(it.getConstant());
    } else if (instruction instanceof LongConstantInstruction it) {
      return it.getConstant() + "L";
    } else if (instruction instanceof FloatConstantInstruction it) {
      return it.getConstant() + "f";
    } else if (instruction instanceof DoubleConstantInstruction it) {
      return Double.toString(it.getConstant());
    } else if (instruction instanceof StringConstantInstruction it) {
      return Text.quote(it.getConstant());
    } else if (instruction instanceof ClassConstantInstruction it) {
      return it.getConstant() + ".class";
    }
    return instruction instanceof NullConstantInstruction ? "null" : null;
  }

  private void line(String line) {
    text.append("  ").append(line).append('\n');
  }

  private static String field(FieldReference field) {
    return field.getClassName() + "." + field.getFieldName();
  }

  private static String label(BasicBlock block) {
    return "b" + block.getIndex();
  }

  private static String lowerCase(String words) {
    return words.toLowerCase(Locale.ROOT);
  }
}
