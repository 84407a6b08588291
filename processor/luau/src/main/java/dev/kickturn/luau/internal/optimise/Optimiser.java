package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import java.util.EnumSet;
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
  private static final Set<Pass> FIRST = EnumSet.range(Pass.RESOLVE, Pass.CHECKED_OPERATIONS);

  /** Each may give the others more to do. What they leave can be inlined. */
  private static final Set<Pass> REPEATED = EnumSet.range(Pass.INLINE, Pass.KNOWN_RANGES);

  /** For a method that becomes a function. */
  private static final Set<Pass> LAST = EnumSet.range(Pass.INLINE_BOXING, Pass.LUAU_FORMS);

  private static final int MOST_ROUNDS = 10;

  /** Assertions are on in tests. */
  private static final boolean VERIFIES = Optimiser.class.desiredAssertionStatus();

  private final Analysis analysis;
  private final Set<Pass> skipped;
  private final @Nullable Dump dump;
  private final Operations operations = new Operations();
  private final FieldWrites fieldWrites = new FieldWrites(this);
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
    Body body = new Body(method, ProgramUtils.copy(optimised(method)), this);
    LAST.forEach(pass -> run(pass, body));
    return body.program();
  }

  Analysis analysis() {
    return analysis;
  }

  FieldWrites fieldWrites() {
    return fieldWrites;
  }

  boolean runs(Pass pass) {
    return !skipped.contains(pass);
  }

  /** Whether a call is bound to a method that {@link #optimised} can give. */
  boolean hasBody(InvokeInstruction call) {
    return call.getType() == InvocationType.SPECIAL
        && operations.of(call) == null
        && !isUnderWay(call.getMethod());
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
    FIRST.forEach(pass -> run(pass, body));
    repeat(body);
    underWay.remove(method.getReference());
    optimised.put(method.getReference(), body.program());
    return body.program();
  }

  /** Goes round the passes until each has run since the last change. */
  private void repeat(Body body) {
    List<Pass> passes = List.copyOf(REPEATED);
    int idle = 0;
    for (int step = 0; idle < passes.size() && step < MOST_ROUNDS * passes.size(); step++) {
      idle = run(passes.get(step % passes.size()), body) ? 0 : idle + 1;
    }
  }

  private boolean run(Pass pass, Body body) {
    if (!runs(pass) || !pass.run(body)) {
      return false;
    }
    // Until a handler's phis are gone, it matters where each copy stands.
    if (pass != Pass.RESOLVE) {
      body.simplify();
    }
    show(body, "after " + pass);
    if (VERIFIES) {
      verify(body, pass);
    }
    return true;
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
