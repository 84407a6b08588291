package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Inline;
import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Simplifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.IsInstanceInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.StringConstantInstruction;

/** Decides which calls to replace by the method's body. */
final class Inlining {
  /** A body of this many instructions is no longer than a call of it. */
  private static final int TINY = 2;

  /** A call is the dearest thing in an interpreter, so the author's code gets these inlined too. */
  private static final int SMALL = 8;

  /** In a loop, the most for a method that makes or takes a new object: about a vector's sum. */
  private static final int OF_A_VALUE = 20;

  /** The most for a library's method that is worth fitting to the lambda or list that it gets. */
  private static final int FITTED = 40;

  /** A method of this size takes in only tiny ones, to keep its locals in Luau's registers. */
  private static final int FULL = 600;

  private final Body caller;
  private final Analysis analysis;
  private final Optimiser optimiser;
  private final @Nullable Instruction[] definitions;
  private final Set<Instruction> inLoops = new HashSet<>();
  private long room;

  private Inlining(Body caller) {
    this.caller = caller;
    analysis = caller.analysis();
    optimiser = caller.optimiser();
    definitions = Instructions.definitions(caller.program());
    room = FULL - size(caller.program());
    for (Flow.Loop loop : new Flow(caller.program()).loops()) {
      loop.blocks().forEach(block -> block.forEach(inLoops::add));
    }
  }

  /** Boxing waits, since {@link Boxes} may find it needless. */
  static boolean run(Body body) {
    return inline(body, call -> !Boxes.isBoxing(call));
  }

  static boolean runOnBoxing(Body body) {
    return inline(body, Boxes::isBoxing);
  }

  private static boolean inline(Body body, Predicate<InvokeInstruction> chosen) {
    List<InvokeInstruction> calls = new ArrayList<>();
    for (Instruction instruction : Instructions.of(body.program())) {
      if (instruction instanceof InvokeInstruction call
          && body.optimiser().hasBody(call)
          && chosen.test(call)) {
        calls.add(call);
      }
    }
    return !calls.isEmpty() && new Inlining(body).inline(calls);
  }

  private boolean inline(List<InvokeInstruction> calls) {
    boolean changed = false;
    for (InvokeInstruction call : calls) {
      MethodReader callee = analysis.method(call.getMethod());
      Program body = optimiser.optimised(callee);
      if (isWorthInlining(call, callee, body) && Inliner.canInline(body) && !calls(body, callee)) {
        room -= size(body);
        Inliner.inline(call, body);
        changed = true;
      }
    }
    return changed;
  }

  private boolean isWorthInlining(InvokeInstruction call, MethodReader callee, Program body) {
    String owner = caller.method().getOwnerName();
    Origin origin = analysis.originOf(callee.getOwnerName());
    if (analysis.isLambda(owner) && analysis.isLambdaBody(callee)) {
      return true;
    }
    // A reader should find each handler under its own name.
    if (analysis.originOf(owner) == Origin.GENERATED && origin == Origin.OWN) {
      return false;
    }
    long size = size(body);
    if (size <= TINY) {
      return true;
    } else if (room <= 0 || !(analysis.isAuthors(owner) || isMarked(caller.method()))) {
      return false;
    } else if (isMarked(callee)) {
      return true;
    } else if (origin == Origin.STANDARD && !analysis.isLambda(callee.getOwnerName())) {
      return size <= FITTED && gainsFromArguments(call, body, size);
    }
    // A reader should see the API's calls of the game as the author wrote them.
    if (origin == Origin.API && analysis.originOf(owner) != Origin.GENERATED) {
      return size <= SMALL
          && Instructions.of(body).stream().noneMatch(caller.operations()::runsJava);
    }
    boolean suitsALoop =
        handlesNewObject(call, callee, body) || (isMarked(caller.method()) && onlyComputes(body));
    return size <= SMALL || (size <= OF_A_VALUE && inLoops.contains(call) && suitsALoop);
  }

  /** Such an object may never have to be made. */
  private boolean handlesNewObject(InvokeInstruction call, MethodReader callee, Program body) {
    return (onlyComputes(body) || analysis.isLambda(callee.getOwnerName()))
        && (Instructions.of(body).stream().anyMatch(ConstructInstruction.class::isInstance)
            || Instructions.uses(call).stream().anyMatch(it -> classOf(it) != null));
  }

  /** Whether it would then call a new object's method that is inlined in turn, and often. */
  private boolean gainsFromArguments(InvokeInstruction call, Program body, long size) {
    List<Variable> arguments = Instructions.operands(call);
    int first = call.getInstance() == null ? 1 : 0;
    for (Instruction instruction : Instructions.of(body)) {
      Variable used = receiverOf(instruction);
      int position = used == null ? -1 : used.getIndex() - first;
      String type =
          position >= 0 && position < arguments.size() ? classOf(arguments.get(position)) : null;
      if (type != null
          && (!(instruction instanceof InvokeInstruction inner) || isInlinedOn(inner, type))) {
        return size <= SMALL || inLoops.contains(call) || !new Flow(body).loops().isEmpty();
      }
    }
    return false;
  }

  private static @Nullable Variable receiverOf(Instruction instruction) {
    if (instruction instanceof IsInstanceInstruction test) {
      return test.getValue();
    }
    return instruction instanceof InvokeInstruction call ? call.getInstance() : null;
  }

  private boolean isInlinedOn(InvokeInstruction call, String type) {
    return ExactClasses.target(analysis, call, type)
        .filter(target -> !optimiser.isUnderWay(target.getReference()))
        .filter(
            target ->
                isMarked(target)
                    || (analysis.isLambda(type) && size(optimiser.optimised(target)) <= OF_A_VALUE))
        .isPresent();
  }

  private @Nullable String classOf(Variable variable) {
    return definitions[variable.getIndex()] instanceof ConstructInstruction made
        ? made.getType()
        : null;
  }

  private boolean onlyComputes(Program body) {
    return Instructions.of(body).stream().noneMatch(this::isRealCall);
  }

  private boolean isRealCall(Instruction instruction) {
    return instruction instanceof InvokeInstruction && caller.operations().of(instruction) == null;
  }

  private static boolean calls(Program body, MethodReader method) {
    return Instructions.of(body).stream()
        .anyMatch(
            it ->
                it instanceof InvokeInstruction call
                    && call.getType() == InvocationType.SPECIAL
                    && call.getMethod().equals(method.getReference()));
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
