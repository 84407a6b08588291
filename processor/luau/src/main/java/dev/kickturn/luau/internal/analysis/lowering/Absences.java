package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.FieldReader;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * What a JVM too may lack, so that a library can be ready for it: whatever is looked up by name,
 * and classes outside {@code java.*}. Every JVM has files and threads, so those do not count.
 */
final class Absences {
  private static final Map<String, Class<? extends Throwable>> LOOK_UPS =
      Map.of(
          "forName", ClassNotFoundException.class,
          "getMethod", NoSuchMethodException.class,
          "getDeclaredMethod", NoSuchMethodException.class,
          "getConstructor", NoSuchMethodException.class,
          "getDeclaredConstructor", NoSuchMethodException.class,
          "getField", NoSuchFieldException.class,
          "getDeclaredField", NoSuchFieldException.class);

  /** What a JVM that lacks it throws. */
  record Absence(Class<? extends Throwable> failure, String message) {}

  private final ClassReaderSource classes;
  private final Map<MethodReference, Boolean> doomed = new HashMap<>();

  Absences(ClassReaderSource classes) {
    this.classes = classes;
  }

  @Nullable Absence at(Instruction instruction) {
    if (instruction instanceof InvokeInstruction call
        && call.getMethod().getClassName().equals(Class.class.getName())) {
      Class<? extends Throwable> failure = LOOK_UPS.get(call.getMethod().getName());
      return failure == null ? null : new Absence(failure, "the game has no reflection");
    } else if (instruction instanceof ClassConstantInstruction literal
        && literal.getConstant() instanceof ValueType.Object named) {
      return isMissing(named.getClassName()) ? missing(named.getClassName()) : null;
    }
    String used = classInitialisedBy(instruction);
    return used != null
            && (isMissing(used) || isDoomed(new MethodReference(used, "<clinit>", ValueType.VOID)))
        ? missing(used)
        : null;
  }

  static boolean leadsToAReturn(BasicBlock start) {
    return leadsToAReturn(start, instruction -> false);
  }

  private static Absence missing(String className) {
    return new Absence(NoClassDefFoundError.class, className.replace('.', '/'));
  }

  private boolean isMissing(String className) {
    return !className.startsWith("java.") && classes.get(className) == null;
  }

  /** An inherited static member initialises only the class that declares it. */
  private @Nullable String classInitialisedBy(Instruction instruction) {
    if (instruction instanceof InvokeInstruction call && call.getInstance() == null) {
      MethodReader method = classes.resolve(call.getMethod());
      return method == null ? call.getMethod().getClassName() : method.getOwnerName();
    } else if (instruction instanceof GetFieldInstruction read && read.getInstance() == null) {
      FieldReader field = classes.resolve(read.getField());
      return field == null ? read.getField().getClassName() : field.getOwnerName();
    }
    return instruction instanceof ConstructInstruction construct ? construct.getType() : null;
  }

  /** Whether something absent stands in every way to a return. */
  private boolean isDoomed(MethodReference reference) {
    Boolean known = doomed.putIfAbsent(reference, false);
    if (known != null) {
      return known;
    }
    ClassReader owner =
        reference.getClassName().startsWith("java.") ? null : classes.get(reference.getClassName());
    MethodReader method = owner == null ? null : owner.getMethod(reference.getDescriptor());
    boolean isDoomed =
        method != null
            && method.getProgram() instanceof Program program
            && leadsToAReturn(program.basicBlockAt(0))
            && !leadsToAReturn(program.basicBlockAt(0), it -> fails(it, reference.getClassName()));
    doomed.put(reference, isDoomed);
    return isDoomed;
  }

  /** Calls are followed within the class, which is broken as a whole if its initialiser fails. */
  private boolean fails(Instruction instruction, String className) {
    if (instruction instanceof InvokeInstruction call
        && call.getInstance() == null
        && call.getMethod().getClassName().equals(className)) {
      return isDoomed(call.getMethod());
    }
    return at(instruction) != null;
  }

  private static boolean leadsToAReturn(BasicBlock start, Predicate<Instruction> fails) {
    Deque<BasicBlock> pending = new ArrayDeque<>(List.of(start));
    Set<BasicBlock> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      if (seen.add(block)) {
        block.getTryCatchBlocks().forEach(attempt -> pending.add(attempt.getHandler()));
        if (Instructions.of(block).stream().noneMatch(fails)) {
          if (block.getLastInstruction() instanceof ExitInstruction) {
            return true;
          }
          pending.addAll(Instructions.successors(block));
        }
      }
    }
    return false;
  }
}
