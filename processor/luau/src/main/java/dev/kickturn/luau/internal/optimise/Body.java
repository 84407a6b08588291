package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Simplifier;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;

/** A method's code on its way through the passes, with what they may ask of the whole plugin. */
record Body(MethodReader method, Program program, Optimiser optimiser) {
  Analysis analysis() {
    return optimiser.analysis();
  }

  Operations operations() {
    return optimiser.operations();
  }

  /** Removes the copies, unused values and needless jumps that a pass leaves behind. */
  void simplify() {
    Inliner.mergeBlocks(program);
    Simplifier.simplify(program, operations()::isDroppable);
  }

  String name() {
    return method.getOwnerName() + "." + method.getName();
  }

  String listing() {
    return Listing.of(this);
  }
}
