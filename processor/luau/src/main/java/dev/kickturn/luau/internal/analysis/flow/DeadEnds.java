package dev.kickturn.luau.internal.analysis.flow;

import dev.kickturn.luau.internal.analysis.classes.ClassLibrary;
import dev.kickturn.luau.internal.analysis.lowering.Throws;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Origin;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;

/**
 * Takes out of libraries what a first analysis showed cannot run, for a second one. Each analysis
 * has its own copy of the classes, so an instruction is known by its position in its method.
 */
public final class DeadEnds implements ClassHolderTransformer {
  /** Where an instruction stood. The analysis replaces an invokedynamic, and what is missing. */
  private record Position(BasicBlock block, @Nullable Instruction previous) {
    Position(Instruction instruction) {
      this(instruction.getBasicBlock(), instruction.getPrevious());
    }

    /** False where that cannot be told. */
    boolean isUnreached(Set<Instruction> reached) {
      Instruction now = previous == null ? block.getFirstInstruction() : previous.getNext();
      return now != null && !reached.contains(now);
    }
  }

  private final ClassLibrary library;
  private final Map<MethodReference, List<Position>> bodies = new HashMap<>();
  private final Map<MethodReference, BitSet> dead = new HashMap<>();

  public DeadEnds(ClassLibrary library) {
    this.library = library;
  }

  /**
   * Looks at an analysis that this took part in, and says whether there is anything to take out.
   */
  public boolean findIn(DependencyInfo analysis) {
    if (bodies.isEmpty()) {
      return false;
    }
    Set<Instruction> reached = ObjectFlow.reachedInLibraries(library, analysis);
    bodies.forEach(
        (method, body) -> {
          BitSet unreached = new BitSet();
          for (int i = 0; i < body.size(); i++) {
            unreached.set(i, body.get(i).isUnreached(reached));
          }
          // A method that is never entered is left as it is.
          if (!unreached.isEmpty() && !unreached.get(0)) {
            dead.put(method, unreached);
          }
        });
    return !dead.isEmpty();
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (library.originOf(type.getName()) != Origin.DEPENDENCY) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      if (method.getProgram() != null) {
        List<Instruction> body = Instructions.of(method.getProgram());
        bodies.put(method.getReference(), body.stream().map(Position::new).toList());
        BitSet positions = dead.get(method.getReference());
        if (positions != null) {
          positions.stream()
              .mapToObj(body::get)
              .filter(instruction -> instruction.getBasicBlock() != null)
              .forEach(first -> Throws.insteadOf(first, Error.class, "unreachable"));
          Throws.dropUnreachable(method.getProgram());
        }
      }
    }
  }
}
