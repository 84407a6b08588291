package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import dev.kickturn.classlib.internal.Unchecked;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayElementType;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CloneArrayInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.PutElementInstruction;

/**
 * Turns array accesses and integer divisions, which may throw, into operations.
 *
 * <p>An array is a table with its items from key 1 and its length under {@code n}. An item that is
 * there is never false, so only a missing or null one needs its index checked.
 */
final class CheckedOperations {
  private static final Operation READ = new Operation.Inline("$0[$1+1]", Effect.READS);
  private static final Operation WRITE = new Operation.Inline("$0[$1+1]=$2", Effect.ACTS);
  private static final Operation CHECKED_READ =
      new Operation.Inline("$0[$1+1] or nullItem($0,$1)", Effect.ACTS);
  private static final Operation CHECKED_WRITE =
      new Operation.Inline("$0[$0[$1+1] and $1+1 or itemKey($0,$1)]=$2", Effect.ACTS);

  private final Operations operations;
  private final boolean unchecked;
  private final @Nullable Instruction[] definitions;
  private final Program program;

  private CheckedOperations(Body body) {
    operations = body.operations();
    program = body.program();
    String annotation = Unchecked.class.getName();
    unchecked =
        body.method().getAnnotations().get(annotation) != null
            || body.analysis().type(body.method().getOwnerName()).getAnnotations().get(annotation)
                != null;
    definitions = Instructions.definitions(program);
  }

  static boolean run(Body body) {
    new CheckedOperations(body).lower();
    return true;
  }

  static boolean checksIndex(@Nullable Operation operation) {
    return CHECKED_READ.equals(operation) || CHECKED_WRITE.equals(operation);
  }

  /** Its operands are an array, an index and, if it writes, a value. */
  static boolean accessesItem(@Nullable Operation operation) {
    return checksIndex(operation) || isUncheckedAccess(operation);
  }

  static boolean isUncheckedAccess(@Nullable Operation operation) {
    return READ.equals(operation) || WRITE.equals(operation);
  }

  static void dropIndexCheck(Operations operations, InvokeInstruction access) {
    Instructions.replace(
        access,
        operations.call(
            CHECKED_READ.equals(operations.of(access)) ? READ : WRITE,
            access.getMethod().getReturnType(),
            access.getReceiver(),
            access.getArguments().toArray(Variable[]::new)));
  }

  private void lower() {
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof ConstructArrayInstruction array) {
        gatherLiteral(array);
      }
    }
    Instructions.of(program).forEach(this::lower);
  }

  private void lower(Instruction instruction) {
    if (instruction instanceof GetElementInstruction read) {
      Operation operation = unchecked ? READ : CHECKED_READ;
      Instructions.replace(
          read,
          operations.call(
              operation,
              typeOf(read.getType()),
              read.getReceiver(),
              read.getArray(),
              read.getIndex()));
    } else if (instruction instanceof PutElementInstruction write) {
      Instructions.replace(
          write,
          operations.statement(
              unchecked ? WRITE : CHECKED_WRITE,
              write.getArray(),
              write.getIndex(),
              write.getValue()));
    } else if (instruction instanceof ArrayLengthInstruction length) {
      Instructions.replace(
          length,
          operations.call(
              Operation.ARRAY_LENGTH, ValueType.INTEGER, length.getReceiver(), length.getArray()));
    } else if (instruction instanceof CloneArrayInstruction clone) {
      replace(clone, "cloneObject($0)", Operations.OBJECT, clone.getArray());
    } else if (instruction instanceof BinaryInstruction binary) {
      lowerArithmetic(withoutNegativeTerm(binary));
    }
  }

  private void lowerArithmetic(BinaryInstruction binary) {
    boolean divide = binary.getOperation() == BinaryOperation.DIVIDE;
    boolean mayThrow = divide || binary.getOperation() == BinaryOperation.MODULO;
    Variable left = binary.getFirstOperand();
    Variable right = binary.getSecondOperand();
    if (binary.getOperandType() == NumericOperandType.LONG && mayThrow) {
      replace(
          binary,
          divide ? "longDivide($0,$1)" : "longRemainder($0,$1)",
          ValueType.LONG,
          left,
          right);
    } else if (binary.getOperandType() == NumericOperandType.INT) {
      Integer divisor = Instructions.intConstant(definitions, right);
      if (mayThrow && (divisor == null || divisor == 0)) {
        replace(
            binary,
            (divide ? Operation.INT_DIVIDE : Operation.INT_REMAINDER).template(),
            ValueType.INTEGER,
            left,
            right);
      } else if (unchecked) {
        withoutOverflow(binary);
      }
    }
  }

  /** Bytecode adds -1 for {@code i--}, which reads better as a subtraction and can end a loop. */
  private BinaryInstruction withoutNegativeTerm(BinaryInstruction binary) {
    Integer term = Instructions.intConstant(definitions, binary.getSecondOperand());
    if (binary.getOperation() != BinaryOperation.ADD
        || term == null
        || term >= 0
        || term == Integer.MIN_VALUE) {
      return binary;
    }
    BinaryInstruction difference =
        new BinaryInstruction(BinaryOperation.SUBTRACT, NumericOperandType.INT);
    difference.setReceiver(binary.getReceiver());
    difference.setFirstOperand(binary.getFirstOperand());
    difference.setSecondOperand(program.createVariable());
    Instructions.insertBefore(binary, Instructions.constant(difference.getSecondOperand(), -term));
    Instructions.replace(binary, difference);
    return difference;
  }

  /** Replaces an addition or subtraction that is known to stay in range. */
  private void withoutOverflow(BinaryInstruction binary) {
    boolean add = binary.getOperation() == BinaryOperation.ADD;
    if (add || binary.getOperation() == BinaryOperation.SUBTRACT) {
      Instructions.replace(
          binary,
          operations.call(
              add ? Operation.SUM_IN_RANGE : Operation.DIFFERENCE_IN_RANGE,
              ValueType.INTEGER,
              binary.getReceiver(),
              binary.getFirstOperand(),
              binary.getSecondOperand()));
    }
  }

  /** Finds {@code new T[] {a, b}}: the array is filled in order before anything else sees it. */
  private void gatherLiteral(ConstructArrayInstruction array) {
    Integer length = Instructions.intConstant(definitions, array.getSize());
    if (length == null || length <= 0) {
      return;
    }
    List<PutElementInstruction> writes = new ArrayList<>();
    for (Instruction next = array.getNext();
        next != null && writes.size() < length;
        next = next.getNext()) {
      if (Instructions.uses(next).contains(array.getReceiver())) {
        if (!(next instanceof PutElementInstruction write)
            || write.getValue().equals(array.getReceiver())
            || !Integer.valueOf(writes.size())
                .equals(Instructions.intConstant(definitions, write.getIndex()))) {
          return;
        }
        writes.add(write);
      }
    }
    if (writes.size() == length) {
      Instructions.insertBefore(
          writes.get(length - 1),
          operations.call(
              new Operation.ArrayOf(array.getItemType()),
              ValueType.arrayOf(array.getItemType()),
              array.getReceiver(),
              writes.stream().map(PutElementInstruction::getValue).toArray(Variable[]::new)));
      writes.forEach(Instruction::delete);
      array.delete();
    }
  }

  private void replace(Instruction old, String template, ValueType type, Variable... arguments) {
    Operation operation = new Operation.Inline(template, Effect.ACTS);
    Instructions.replace(
        old, operations.call(operation, type, Instructions.result(old), arguments));
  }

  private static ValueType typeOf(ArrayElementType element) {
    return switch (element) {
      case BYTE, SHORT, CHAR, INT -> ValueType.INTEGER;
      case LONG -> ValueType.LONG;
      case FLOAT -> ValueType.FLOAT;
      case DOUBLE -> ValueType.DOUBLE;
      case OBJECT -> Operations.OBJECT;
    };
  }
}
