package dev.kickturn.luau.internal.analysis.lowering;

import dev.kickturn.luau.internal.analysis.classes.ClassLibrary;
import dev.kickturn.luau.internal.analysis.lowering.Absences.Absence;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.MissingResourceException;
import java.util.ResourceBundle;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Answers no where a library's static initialiser asks what its JVM has, and goes on without it.
 * Elsewhere a catch proves nothing: it may stand around the very work that the author asked for,
 * which would then be skipped in silence.
 */
public final class Probes implements ClassHolderTransformer {
  private final ClassLibrary library;
  private final Absences absences;

  public Probes(ClassLibrary library) {
    this.library = library;
    absences = new Absences(library);
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (library.originOf(type.getName()) == Origin.DEPENDENCY) {
      initialising(type).forEach(method -> answer(method, absences::at));
      type.getMethods().stream()
          .filter(method -> method.getProgram() != null)
          .forEach(method -> answer(method, it -> translationAt(it, type)));
    }
  }

  /** The game's language is English, so wherever a library looks for others it finds none. */
  private @Nullable Absence translationAt(Instruction instruction, ClassHolder type) {
    return instruction instanceof InvokeInstruction call
            && call.getMethod().getClassName().equals(ResourceBundle.class.getName())
            && call.getMethod().getName().equals("getBundle")
            && !library.mayHaveEnglishBundle(type.getName())
        ? new Absence(MissingResourceException.class, "Can't find bundle")
        : null;
  }

  private void answer(MethodHolder method, Function<Instruction, @Nullable Absence> absenceAt) {
    boolean changed = false;
    for (BasicBlock block : method.getProgram().getBasicBlocks()) {
      if (block.getTryCatchBlocks().isEmpty()) {
        continue;
      }
      for (Instruction instruction : Instructions.of(block)) {
        Absence absence = absenceAt.apply(instruction);
        if (absence != null && isExpected(absence.failure(), block)) {
          Throws.insteadOf(instruction, absence.failure(), absence.message());
          changed = true;
          break;
        }
      }
    }
    if (changed) {
      Throws.dropUnreachable(method.getProgram());
    }
  }

  /** Whether the failure is caught, and not just to be thrown on. */
  private boolean isExpected(Class<?> failure, BasicBlock block) {
    List<String> names =
        Stream.<Class<?>>iterate(failure, it -> it != null, Class::getSuperclass)
            .map(Class::getName)
            .toList();
    List<BasicBlock> handlers =
        block.getTryCatchBlocks().stream()
            .filter(it -> it.getExceptionType() != null && names.contains(it.getExceptionType()))
            .map(TryCatchBlock::getHandler)
            .toList();
    return !handlers.isEmpty() && handlers.stream().allMatch(Absences::leadsToAReturn);
  }

  /** The static initialiser, and the private static methods that nothing else calls. */
  private static List<MethodHolder> initialising(ClassHolder type) {
    List<MethodHolder> others = new ArrayList<>(type.getMethods());
    others.removeIf(method -> method.getProgram() == null);
    List<MethodHolder> found = new ArrayList<>();
    List<MethodHolder> next =
        others.stream().filter(it -> it.getName().equals("<clinit>")).toList();
    while (!next.isEmpty()) {
      found.addAll(next);
      others.removeAll(next);
      next =
          others.stream()
              .filter(it -> it.getLevel() == AccessLevel.PRIVATE)
              .filter(it -> it.hasModifier(ElementModifier.STATIC))
              .filter(it -> isCalled(it, found) && !isCalled(it, others))
              .toList();
    }
    return found;
  }

  private static boolean isCalled(MethodHolder callee, List<MethodHolder> callers) {
    return callers.stream()
        .flatMap(caller -> Instructions.of(caller.getProgram()).stream())
        .anyMatch(
            it ->
                it instanceof InvokeInstruction call
                    && call.getMethod().equals(callee.getReference()));
  }
}
