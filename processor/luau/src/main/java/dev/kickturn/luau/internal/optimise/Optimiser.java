package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.classlib.internal.Unchecked;
import dev.kickturn.internal.Handlers;
import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Simplifier;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.model.util.ProgramUtils;

/** Runs the passes on each method that is asked for, and decides what to inline. */
public final class Optimiser {
  /** A body of this many instructions is no longer than a call of it. */
  private static final int TINY = 2;

  /** A call is the dearest thing in an interpreter, so the author's code gets these inlined too. */
  private static final int SMALL = 8;

  private final Analysis analysis;
  private final Operations operations = new Operations();
  private final Map<MethodReference, Program> optimised = new HashMap<>();
  private final Set<MethodReference> underWay = new HashSet<>();
  private final Set<MethodReference> calledBySuper = new HashSet<>();
  private final Set<String> classes = new HashSet<>();

  public Optimiser(Analysis analysis) {
    this.analysis = analysis;
  }

  public Operations operations() {
    return operations;
  }

  /** The classes whose code has been looked at, inlined or not. */
  public Set<String> classes() {
    return classes;
  }

  /** A method's final SSA form. Variable 0 is {@code this}, and its parameters follow. */
  public Program finish(MethodReader method) {
    Program program = ProgramUtils.copy(optimised(method));
    new LuauForms(analysis, operations, calledBySuper, program).apply(method);
    return program;
  }

  private Program optimised(MethodReader method) {
    Program done = optimised.get(method.getReference());
    if (done != null) {
      return done;
    }
    underWay.add(method.getReference());
    classes.add(method.getOwnerName());
    Program program = ProgramUtils.copy(method.getProgram());
    noteSuperCalls(program);
    new Resolver(analysis, operations, method).resolve(program);
    HandlerVariables.replacePhis(operations, program);
    simplify(program);
    new CheckedOperations(operations, program, isUnchecked(method)).lower();
    inlineCalls(method, program);
    simplify(program);
    KnownFacts.apply(operations, program);
    simplify(program);
    // One object may have held another.
    while (LocalObjects.dissolve(program)) {
      simplify(program);
      KnownFacts.apply(operations, program);
      simplify(program);
    }
    if (analysis.isAuthors(method.getOwnerName()) && !Instructions.hasTryBlocks(program)) {
      speedUp(program);
    }
    underWay.remove(method.getReference());
    optimised.put(method.getReference(), program);
    return program;
  }

  /** Once a virtual call has been bound, it looks like one of these. */
  private void noteSuperCalls(Program program) {
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof InvokeInstruction call
          && call.getType() == InvocationType.SPECIAL
          && call.getInstance() != null) {
        MethodReader target = analysis.method(call.getMethod());
        if (!target.hasModifier(ElementModifier.FINAL)
            && !analysis.type(target.getOwnerName()).hasModifier(ElementModifier.FINAL)) {
          calledBySuper.add(target.getReference());
        }
      }
    }
  }

  private void speedUp(Program program) {
    BooleanJumps.shortCut(program);
    // Twice, since a reused object may have fields to reuse.
    for (int round = 0; round < 2; round++) {
      new FieldLoads(analysis, operations).reuse(program);
      simplify(program);
    }
    // A branch that is decided may settle another, or leave a read unused.
    boolean decided;
    do {
      decided = KnownFacts.apply(operations, program);
      simplify(program);
    } while (decided);
  }

  private void simplify(Program program) {
    Inliner.mergeBlocks(program);
    Simplifier.simplify(program, operations::isPure);
  }

  private void inlineCalls(MethodReader caller, Program program) {
    for (Instruction instruction : Instructions.of(program)) {
      if (instruction instanceof InvokeInstruction call && hasBody(call)) {
        MethodReader callee = analysis.method(call.getMethod());
        Program body = optimised(callee);
        if (isWorthInlining(caller, callee, size(body)) && Inliner.canInline(call, body)) {
          Inliner.inline(call, body);
        }
      }
    }
  }

  private boolean hasBody(InvokeInstruction call) {
    return call.getType() == InvocationType.SPECIAL
        && operations.of(call) == null
        && !underWay.contains(call.getMethod());
  }

  private boolean isWorthInlining(MethodReader caller, MethodReader callee, long size) {
    boolean lambdaBody =
        callee.hasModifier(ElementModifier.SYNTHETIC) && callee.getName().contains("lambda$");
    boolean wanted = callee.getAnnotations().get(Inline.class.getName()) != null;
    boolean hot =
        analysis.isAuthors(caller.getOwnerName())
            || caller.getAnnotations().get(Inline.class.getName()) != null;
    // A reader should find each handler under its own name.
    if (analysis.originOf(caller.getOwnerName()) == Origin.GENERATED
        && analysis.originOf(callee.getOwnerName()) == Origin.OWN) {
      return false;
    }
    return size <= TINY
        || (lambdaBody && caller.getOwnerName().contains("$lambda$"))
        || (hot
            && (wanted
                || (size <= SMALL
                    && (analysis.isAuthors(callee.getOwnerName())
                        || callee.getOwnerName().equals(Handlers.class.getName())))));
  }

  private boolean isUnchecked(MethodReader method) {
    String annotation = Unchecked.class.getName();
    return method.getAnnotations().get(annotation) != null
        || analysis.type(method.getOwnerName()).getAnnotations().get(annotation) != null;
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
