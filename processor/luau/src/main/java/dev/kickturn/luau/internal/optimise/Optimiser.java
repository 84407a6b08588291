package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.ProgramUtils;

/** Runs the passes on each method that is asked for. */
public final class Optimiser {
  /** What these leave can be inlined. */
  private static final List<Pass> FIRST =
      List.of(
          Pass.RESOLVE,
          Pass.HANDLER_VARIABLES,
          Pass.CHECKED_OPERATIONS,
          Pass.INLINE,
          Pass.KNOWN_FACTS,
          Pass.LOCAL_OBJECTS,
          Pass.BOOLEAN_JUMPS,
          Pass.FIELD_LOADS,
          Pass.KNOWN_FACTS);

  /** For a method that becomes a function. */
  private static final List<Pass> LAST = List.of(Pass.LUAU_FORMS);

  /** Assertions are on in tests. */
  private static final boolean VERIFIES = Optimiser.class.desiredAssertionStatus();

  private final Analysis analysis;
  private final Set<Pass> skipped;
  private final @Nullable Dump dump;
  private final Operations operations = new Operations();
  private final Map<MethodReference, Program> optimised = new HashMap<>();
  private final Set<MethodReference> underWay = new HashSet<>();
  private final Set<MethodReference> calledBySuper = new HashSet<>();
  private final Set<String> classes = new HashSet<>();

  public Optimiser(Analysis analysis, Set<Pass> skipped, @Nullable Dump dump) {
    this.analysis = analysis;
    this.skipped = skipped;
    this.dump = dump;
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
    return run(LAST, new Body(method, ProgramUtils.copy(optimised(method)), this));
  }

  Analysis analysis() {
    return analysis;
  }

  boolean isUnderWay(MethodReference method) {
    return underWay.contains(method);
  }

  boolean isCalledBySuper(MethodReference method) {
    return calledBySuper.contains(method);
  }

  /** The form in which a method is inlined. It is shared, so nothing may change it. */
  Program optimised(MethodReader method) {
    Program done = optimised.get(method.getReference());
    if (done != null) {
      return done;
    }
    underWay.add(method.getReference());
    classes.add(method.getOwnerName());
    Body body = new Body(method, ProgramUtils.copy(method.getProgram()), this);
    noteSuperCalls(body.program());
    show(body, "as read");
    run(FIRST, body);
    underWay.remove(method.getReference());
    optimised.put(method.getReference(), body.program());
    return body.program();
  }

  private Program run(List<Pass> passes, Body body) {
    for (Pass pass : passes) {
      if (!skipped.contains(pass)) {
        pass.run(body);
        // Until a handler's phis are gone, it matters where each copy stands.
        if (pass != Pass.RESOLVE) {
          body.simplify();
        }
        show(body, "after " + pass);
        if (VERIFIES) {
          verify(body, pass);
        }
      }
    }
    return body.program();
  }

  private static void verify(Body body, Pass pass) {
    List<String> faults = Verifier.faultsOf(body.program(), body.method().parameterCount());
    if (!faults.isEmpty()) {
      throw new IllegalStateException(
          "%s is broken after %s: %s\n%s".formatted(body.name(), pass, faults, body.listing()));
    }
  }

  private void show(Body body, String stage) {
    if (dump != null && body.name().contains(dump.filter())) {
      dump.out().accept(body.name() + " " + stage + "\n" + body.listing());
    }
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
}
