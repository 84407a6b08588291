package dev.kickturn.luau.internal.optimise;

import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.optimization.MethodOptimizationContext;
import org.teavm.model.optimization.ScalarReplacement;

/** Keeps the fields of an object that never leaves its method, such as an iterator, in locals. */
final class LocalObjects {
  private LocalObjects() {}

  /** Returns whether it found any. */
  static boolean dissolve(MethodReader method, Program program) {
    return !Instructions.hasTryBlocks(program)
        && Instructions.of(program).stream().anyMatch(ConstructInstruction.class::isInstance)
        && new ScalarReplacement().optimize(new OnlyTheMethod(method), program);
  }

  /** TeaVM's pass asks its context for nothing else. */
  private record OnlyTheMethod(MethodReader getMethod) implements MethodOptimizationContext {
    @Override
    public DependencyInfo getDependencyInfo() {
      throw new UnsupportedOperationException();
    }

    @Override
    public ClassReaderSource getClassSource() {
      throw new UnsupportedOperationException();
    }

    @Override
    public ClassHierarchy getHierarchy() {
      throw new UnsupportedOperationException();
    }
  }
}
