package dev.kickturn.luau.internal.analysis.flow;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Origin;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.MethodDependencyInfo;
import org.teavm.model.BasicBlock;
import org.teavm.model.Incoming;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvokeInstruction;

/** The blocks of a method that can run for one client, and what its variables hold in them. */
final class MethodFlow {
  /** A variable whose class is tested holds other objects in each block; the rest have no block. */
  private record Local(Variable variable, @Nullable BasicBlock block) {}

  final Holder result;

  private final ObjectFlow flow;
  private final MethodDependencyInfo coarse;
  private final @Nullable Instruction client;
  private final Origin origin;
  private final Program program;
  private final TypeTests tests;
  private final @Nullable Holder nativeArguments;
  private final Map<Local, Holder> locals = new HashMap<>();
  private final Set<BasicBlock> entered = new HashSet<>();

  MethodFlow(
      ObjectFlow flow,
      MethodReader method,
      MethodDependencyInfo coarse,
      @Nullable Instruction client) {
    this.flow = flow;
    this.coarse = coarse;
    this.client = client;
    origin = flow.originOf(method.getOwnerName());
    result = flow.heap.newHolder();
    if (method.getProgram() instanceof Program body && body.basicBlockCount() > 0) {
      program = body;
      nativeArguments = null;
      flow.heap.later(() -> enter(body.basicBlockAt(0)));
    } else {
      program = new Program();
      nativeArguments = NativeFlow.follow(flow, method, client, result);
    }
    tests = flow.testsOf(program, origin == Origin.DEPENDENCY);
    NativeFlow.followSpecial(flow.heap, coarse, client, result);
  }

  /** Counts from 1, after {@code this}. */
  Holder parameter(int index) {
    return nativeArguments != null
        ? nativeArguments
        : held(program.variableAt(index), program.basicBlockAt(0));
  }

  Holder held(Variable variable, BasicBlock block) {
    Variable original = tests.original(variable);
    return locals.computeIfAbsent(
        new Local(original, tests.subjects().contains(original) ? block : null),
        absent -> flow.heap.newHolder());
  }

  private void enter(BasicBlock block) {
    if (!entered.add(block)) {
      return;
    }
    Variable caught = block.getExceptionVariable();
    if (caught != null) {
      flow.heap.assume(coarse.getVariable(caught.getIndex()), held(caught, block));
    }
    for (Phi phi : block.getPhis()) {
      for (Incoming incoming : phi.getIncomings()) {
        held(incoming.getValue(), incoming.getSource()).flowTo(held(phi.getReceiver(), block));
      }
    }
    block.getTryCatchBlocks().forEach(attempt -> jump(block, attempt.getHandler()));
    runFrom(block.getFirstInstruction());
  }

  private void runFrom(@Nullable Instruction first) {
    for (Instruction it = first; it != null; it = it.getNext()) {
      if (origin == Origin.DEPENDENCY && !flow.reach(it)) {
        return;
      }
      new InstructionFlow(flow, this, it, origin == Origin.STANDARD ? client : it).follow();
      if (it.getNext() == null) {
        leave(it.getBasicBlock());
      } else if (origin == Origin.DEPENDENCY
          && it instanceof InvokeInstruction call
          && call.getInstance() != null) {
        // Null passes no test of its class, and gets no further than the first call on it.
        held(call.getInstance(), call.getBasicBlock()).forEach(any -> runFrom(call.getNext()));
        return;
      }
    }
  }

  private void leave(BasicBlock block) {
    TypeTests.Test test = tests.at(block.getLastInstruction());
    if (test == null) {
      Instructions.successors(block).forEach(next -> jump(block, next));
      return;
    }
    ValueType type = test.type();
    Predicate<Allocation> passes =
        object ->
            type == null ? object.type() instanceof ValueType.Array : flow.isInstance(object, type);
    for (Variable subject : tests.subjects()) {
      boolean isTested = subject.equals(test.subject());
      held(subject, block).flowTo(held(subject, test.yes()), it -> !isTested || passes.test(it));
      held(subject, block).flowTo(held(subject, test.no()), it -> !isTested || !passes.test(it));
    }
    held(test.subject(), test.yes()).forEach(any -> enter(test.yes()));
    flow.heap.later(() -> enter(test.no()));
  }

  private void jump(BasicBlock from, BasicBlock to) {
    tests.subjects().forEach(subject -> held(subject, from).flowTo(held(subject, to)));
    flow.heap.later(() -> enter(to));
  }
}
