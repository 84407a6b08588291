package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Simplifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Decides which calls to replace by the method's body. */
final class Inlining {
  /** A body of this many instructions is no longer than a call of it. */
  private static final int TINY = 2;

  /** A call is the dearest thing in an interpreter, so the author's code gets these inlined too. */
  private static final int SMALL = 8;

  private final Body caller;
  private final Analysis analysis;

  private Inlining(Body caller) {
    this.caller = caller;
    analysis = caller.analysis();
  }

  static void run(Body body) {
    new Inlining(body).inlineCalls();
  }

  private void inlineCalls() {
    for (Instruction instruction : Instructions.of(caller.program())) {
      if (instruction instanceof InvokeInstruction call && hasBody(call)) {
        MethodReader callee = analysis.method(call.getMethod());
        Program body = caller.optimiser().optimised(callee);
        if (isWorthInlining(callee, size(body)) && Inliner.canInline(call, body)) {
          Inliner.inline(call, body);
        }
      }
    }
  }

  private boolean hasBody(InvokeInstruction call) {
    return call.getType() == InvocationType.SPECIAL
        && caller.operations().of(call) == null
        && !caller.optimiser().isUnderWay(call.getMethod());
  }

  private boolean isWorthInlining(MethodReader callee, long size) {
    String owner = caller.method().getOwnerName();
    Origin origin = analysis.originOf(callee.getOwnerName());
    if (analysis.isLambda(owner) && analysis.isLambdaBody(callee)) {
      return true;
    }
    // A reader should find each handler under its own name.
    if (analysis.originOf(owner) == Origin.GENERATED && origin == Origin.OWN) {
      return false;
    }
    boolean hot = analysis.isAuthors(owner) || isMarked(caller.method());
    return size <= TINY
        || (hot && (isMarked(callee) || (size <= SMALL && origin != Origin.STANDARD)));
  }

  private static boolean isMarked(MethodReader method) {
    return method.getAnnotations().get(Inline.class.getName()) != null;
  }

  private static long size(Program program) {
    return Instructions.of(program).stream()
        .filter(it -> !(it instanceof JumpInstruction || it instanceof ExitInstruction))
        .mapToLong(it -> Simplifier.isConstant(it) ? constantSize(it) : 1)
        .sum();
  }

  private static long constantSize(Instruction constant) {
    return constant instanceof StringConstantInstruction text ? text.getConstant().length() / 8 : 0;
  }
}
