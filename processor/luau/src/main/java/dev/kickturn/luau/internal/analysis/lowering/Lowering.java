package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Simplifier;
import dev.kickturn.luau.internal.ir.Support;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.EmptyInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.MonitorEnterInstruction;
import org.teavm.model.instructions.MonitorExitInstruction;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;

/** The changes to bytecode that the analysis has to see. */
public final class Lowering implements ClassHolderTransformer {
  private static final String STRING = String.class.getName();
  private static final MethodReference OBJECT_CONSTRUCTOR =
      new MethodReference(Object.class, "<init>", void.class);
  private static final MethodReference REQUIRE_NON_NULL =
      new MethodReference(Objects.class, "requireNonNull", Object.class, Object.class);
  private static final FieldReference CASE_INSENSITIVE_ORDER =
      new FieldReference(STRING, "CASE_INSENSITIVE_ORDER");
  private static final MethodReference CASE_INSENSITIVE =
      new MethodReference(String.class, "caseInsensitiveOrder", Comparator.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      // With one thread, a lock is always free.
      method.getModifiers().remove(ElementModifier.SYNCHRONIZED);
      Program program = method.getProgram();
      if (program != null) {
        KotlinNullChecks.lower(type.getName(), program);
        lower(program);
        nameMissingClasses(
            program, method.getName().equals("<clinit>"), context.getHierarchy().getClassSource());
      }
    }
    UnreadPatterns.refuseWhereRead(type);
  }

  private static void lower(Program program) {
    dropImpossibleCatches(program);
    ConstantPatterns.compile(program);
    ConstantFormats.lower(program);
    MessagePatterns.refuseUnsupported(program);
    ExactSearches.redirect(program);
    boolean makesStrings = false;
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof MonitorEnterInstruction enter) {
        Instructions.replace(
            enter, Instructions.call(null, REQUIRE_NON_NULL, enter.getObjectRef()));
      } else if (instruction instanceof MonitorExitInstruction
          || instruction instanceof EmptyInstruction
          || (instruction instanceof InvokeInstruction call
              && call.getMethod().equals(OBJECT_CONSTRUCTOR))) {
        instruction.delete();
      } else if (instruction instanceof GetFieldInstruction read
          && read.getField().equals(CASE_INSENSITIVE_ORDER)) {
        Instructions.replace(read, Instructions.call(read.getReceiver(), CASE_INSENSITIVE));
      }
      makesStrings |= isNewString(instruction);
    }
    if (makesStrings) {
      callStringFactories(program);
    }
    for (BasicBlock block : program.getBasicBlocks()) {
      if (!block.getTryCatchBlocks().isEmpty()) {
        block.addFirst(Instructions.call(null, Support.ANY_FAULT));
      }
    }
  }

  /** Libraries keep tables and empty arrays of classes that a plugin never has an object of. */
  private static void nameMissingClasses(
      Program program, boolean isInitialiser, ClassReaderSource classes) {
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof ClassConstantInstruction literal
          && literal.getConstant() instanceof ValueType.Object named
          && classes.get(named.getClassName()) == null) {
        literal.setConstant(ValueType.object(named.getClassName() + Support.ONLY_NAMED));
      } else if (isInitialiser
          && instruction instanceof ConstructArrayInstruction array
          && array.getItemType() instanceof ValueType.Object named
          && classes.get(named.getClassName()) == null) {
        array.setItemType(ValueType.object(named.getClassName() + Support.ONLY_NAMED));
      }
    }
  }

  /** javac guards each case of an enum switch like this, but a missing field fails the export. */
  private static void dropImpossibleCatches(Program program) {
    boolean dropped = false;
    for (BasicBlock block : program.getBasicBlocks()) {
      dropped |=
          block
              .getTryCatchBlocks()
              .removeIf(
                  it ->
                      NoSuchFieldError.class.getName().equals(it.getExceptionType())
                          && it.getHandler().getPhis().isEmpty());
    }
    if (dropped) {
      new UnreachableBasicBlockEliminator().optimize(program);
    }
  }

  /** A string is a Luau value, which cannot be allocated first and filled in later. */
  private static void callStringFactories(Program program) {
    Simplifier.removeCopies(program);
    for (Instruction instruction : Instructions.of(program)) {
      if (isNewString(instruction)) {
        instruction.delete();
      } else if (instruction instanceof InvokeInstruction call
          && call.getMethod().getClassName().equals(STRING)
          && call.getMethod().getName().equals("<init>")) {
        ValueType[] signature = call.getMethod().getSignature();
        signature = Arrays.copyOf(signature, signature.length);
        signature[signature.length - 1] = ValueType.object(STRING);
        List<? extends Variable> arguments = call.getArguments();
        Instructions.replace(
            call,
            Instructions.call(
                call.getInstance(),
                new MethodReference(STRING, "create", signature),
                arguments.toArray(Variable[]::new)));
      }
    }
  }

  private static boolean isNewString(Instruction instruction) {
    return instruction instanceof ConstructInstruction construct
        && construct.getType().equals(STRING);
  }
}
