package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Incoming;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.util.InstructionVariableMapper;

/**
 * Keeps floats in vectors from one operation to the next. Luau's vectors hold floats and round each
 * result to one, so such a sum or product is a single instruction, and is exactly Java's.
 */
final class FloatVectors {
  private static final String TO_VECTOR = "vector.one*$0";

  private final Operations operations;
  private final Program program;
  private final Flow flow;
  private final @Nullable Instruction[] definitions;
  private final Set<Variable> vectors = new HashSet<>();
  private final Map<Conversion, Variable> conversions = new HashMap<>();

  private record Conversion(Variable value, BasicBlock block) {}

  private FloatVectors(Body body) {
    operations = body.operations();
    program = body.program();
    flow = new Flow(program);
    definitions = Instructions.definitions(program);
  }

  static boolean run(Body body) {
    List<Instruction> all = Instructions.of(body.program());
    if (all.stream().allMatch(it -> operatorOf(it) == null)) {
      return false;
    }
    FloatVectors pass = new FloatVectors(body);
    pass.choose(all);
    all.forEach(pass::rewrite);
    pass.flow.order().forEach(block -> block.getPhis().forEach(pass::rewrite));
    return true;
  }

  private static @Nullable String operatorOf(Instruction instruction) {
    if (instruction instanceof NegateInstruction it) {
      return it.getOperandType() == NumericOperandType.FLOAT ? "-$0" : null;
    }
    if (!(instruction instanceof BinaryInstruction it)
        || it.getOperandType() != NumericOperandType.FLOAT) {
      return null;
    }
    return switch (it.getOperation()) {
      case ADD -> "$0+$1";
      case SUBTRACT -> "$0-$1";
      case MULTIPLY -> "$0*$1";
      case DIVIDE -> "$0/$1";
      default -> null;
    };
  }

  /** A phi or a negation is a vector if it both comes from arithmetic and goes to some. */
  private void choose(List<Instruction> all) {
    Map<Variable, List<Variable>> sources = new HashMap<>();
    Set<Variable> wanted = new HashSet<>();
    for (BasicBlock block : flow.order()) {
      for (Phi phi : block.getPhis()) {
        sources.put(
            phi.getReceiver(), phi.getIncomings().stream().map(Incoming::getValue).toList());
      }
    }
    for (Instruction instruction : all) {
      if (operatorOf(instruction) != null && instruction instanceof BinaryInstruction binary) {
        vectors.add(binary.getReceiver());
        wanted.addAll(Instructions.uses(binary));
      } else if (operatorOf(instruction) != null && instruction instanceof NegateInstruction it) {
        sources.put(it.getReceiver(), List.of(it.getOperand()));
      }
    }
    int known;
    do {
      known = vectors.size() + wanted.size();
      sources.forEach(
          (result, values) -> {
            if (wanted.contains(result)) {
              wanted.addAll(values);
              if (values.stream().anyMatch(vectors::contains)) {
                vectors.add(result);
              }
            }
          });
    } while (vectors.size() + wanted.size() > known);
  }

  private void rewrite(Instruction instruction) {
    Variable result = Instructions.result(instruction);
    String operator = vectors.contains(result) ? operatorOf(instruction) : null;
    List<Variable> operands = Instructions.uses(instruction);
    if (operator == null) {
      instruction.acceptVisitor(
          new InstructionVariableMapper(it -> it.equals(result) ? it : asNumber(it, instruction)));
      return;
    }
    if (operands.stream().noneMatch(vectors::contains)) {
      // A double has the bits to spare, so rounding its result gives the float's.
      operator = "vector.one*(" + operator + ")";
    } else if (operator.contains("+") || operator.contains("-")) {
      // Luau multiplies and divides a vector and a number, but does not add them.
      operands = operands.stream().map(it -> asVector(it, instruction)).toList();
    } else {
      operands = operands.stream().map(it -> shortened(it, instruction)).toList();
    }
    Instructions.replace(instruction, call(operator, result, operands));
  }

  private void rewrite(Phi phi) {
    for (Incoming incoming : phi.getIncomings()) {
      Instruction last = incoming.getSource().getLastInstruction();
      incoming.setValue(
          vectors.contains(phi.getReceiver())
              ? asVector(incoming.getValue(), last)
              : asNumber(incoming.getValue(), last));
    }
  }

  private Variable asNumber(Variable value, Instruction user) {
    return vectors.contains(value) ? convert("$0.x", value, user) : value;
  }

  /** A number that a loop does not change is converted before it. */
  private Variable asVector(Variable value, Instruction user) {
    if (vectors.contains(value)) {
      return value;
    }
    Instruction definition = definitions[value.getIndex()];
    for (Flow.Loop loop : flow.loops()) {
      Instruction entry = flow.entryOf(loop);
      if (entry != null && loop.blocks().contains(user.getBasicBlock())) {
        if (definition instanceof FloatConstantInstruction) {
          return convert(TO_VECTOR, shortened(value, entry), entry);
        } else if (loop.blocks().stream().noneMatch(it -> Instructions.defines(it, value))) {
          return convertAtEnd(value, entry);
        }
      }
    }
    return convert(TO_VECTOR, shortened(value, user), user);
  }

  /** A vector rounds the number that it meets, so a constant can be 0.3 and not 0.30000001192. */
  private Variable shortened(Variable value, Instruction next) {
    if (!(definitions[value.getIndex()] instanceof FloatConstantInstruction constant)) {
      return value;
    }
    float exact = constant.getConstant();
    double shortest = Double.parseDouble(Float.toString(exact));
    DoubleConstantInstruction copy = new DoubleConstantInstruction();
    copy.setConstant(
        (float) shortest == exact && Float.MAX_VALUE > Math.abs(exact) ? shortest : exact);
    copy.setReceiver(program.createVariable());
    Instructions.insertBefore(next, copy);
    return copy.getReceiver();
  }

  private Variable convertAtEnd(Variable value, Instruction last) {
    return conversions.computeIfAbsent(
        new Conversion(value, last.getBasicBlock()), unseen -> convert(TO_VECTOR, value, last));
  }

  private Variable convert(String template, Variable value, Instruction next) {
    Variable result = program.createVariable();
    Instructions.insertBefore(next, call(template, result, List.of(value)));
    return result;
  }

  private Instruction call(String template, @Nullable Variable result, List<Variable> operands) {
    return operations.call(
        new Operation.Inline(template, Effect.NONE),
        ValueType.FLOAT,
        result,
        operands.toArray(Variable[]::new));
  }
}
