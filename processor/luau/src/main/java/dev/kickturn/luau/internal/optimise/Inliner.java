package dev.kickturn.luau.internal.optimise;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.teavm.common.Graph;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.util.BasicBlockMapper;
import org.teavm.model.util.InstructionVariableMapper;
import org.teavm.model.util.ProgramUtils;
import org.teavm.model.util.TransitionExtractor;

/** Puts a method's body in the place of one call of it. */
final class Inliner {
  private final InvokeInstruction call;
  private final Program caller;
  private final Program body;
  private final Map<Variable, Variable> variables = new HashMap<>();

  private Inliner(InvokeInstruction call, Program callee) {
    this.call = call;
    caller = call.getProgram();
    body = ProgramUtils.copy(callee);
    if (call.getInstance() != null) {
      variables.put(body.variableAt(0), call.getInstance());
    }
    for (int i = 0; i < call.getArguments().size(); i++) {
      Variable argument = call.getArguments().get(i);
      variables.put(body.variableAt(i + 1), argument);
      if (argument.getDebugName() == null) {
        argument.setDebugName(body.variableAt(i + 1).getDebugName());
      }
    }
  }

  static boolean canInline(Program callee) {
    return !Instructions.hasTryBlocks(callee)
        && Instructions.of(callee).stream().anyMatch(ExitInstruction.class::isInstance);
  }

  static void inline(InvokeInstruction call, Program callee) {
    Inliner inliner = new Inliner(call, callee);
    if (callee.basicBlockCount() == 1) {
      inliner.splice();
    } else {
      inliner.branch();
    }
    call.delete();
  }

  /** Joins each block that is entered only by a jump from one other to that one. */
  static void mergeBlocks(Program program) {
    Graph graph = ProgramUtils.buildControlFlowGraph(program);
    for (int i = 0; i < program.basicBlockCount(); i++) {
      BasicBlock block = program.basicBlockAt(i);
      while (block != null
          && block.getLastInstruction() instanceof JumpInstruction jump
          && graph.incomingEdgesCount(jump.getTarget().getIndex()) == 1
          && Flow.areProtectedAlike(block, jump.getTarget())) {
        BasicBlock next = jump.getTarget();
        for (Phi phi : next.getPhis()) {
          Instructions.insertBefore(
              jump, Instructions.assign(phi.getReceiver(), phi.getIncomings().get(0).getValue()));
        }
        jump.delete();
        moveTail(next, next.getFirstInstruction(), block);
        program.deleteBasicBlock(next.getIndex());
      }
    }
    program.pack();
  }

  private void splice() {
    for (Instruction instruction : Instructions.of(body)) {
      adopt(instruction);
      if (!(instruction instanceof ExitInstruction exit)) {
        call.insertPrevious(instruction);
      } else if (call.getReceiver() != null) {
        Instructions.insertBefore(
            call, Instructions.assign(call.getReceiver(), exit.getValueToReturn()));
      }
    }
  }

  private void branch() {
    BasicBlock after = newBlock();
    moveTail(call.getBasicBlock(), call.getNext(), after);
    List<BasicBlock> blocks = new ArrayList<>();
    body.getBasicBlocks().forEach(block -> blocks.add(newBlock()));
    Function<BasicBlock, BasicBlock> copyOf = block -> blocks.get(block.getIndex());
    Phi result = new Phi();
    for (BasicBlock block : body.getBasicBlocks()) {
      BasicBlock copy = copyOf.apply(block);
      block.getPhis().forEach(phi -> copy.getPhis().add(copyPhi(phi, copyOf)));
      for (Instruction instruction : Instructions.of(block)) {
        adopt(instruction);
        if (instruction instanceof ExitInstruction exit) {
          result.getIncomings().add(Instructions.incoming(copy, exit.getValueToReturn()));
          copy.add(jumpTo(after));
        } else {
          instruction.acceptVisitor(new BasicBlockMapper(copyOf));
          copy.add(instruction);
        }
      }
    }
    if (call.getReceiver() != null) {
      result.setReceiver(call.getReceiver());
      after.getPhis().add(result);
    }
    call.insertNext(jumpTo(blocks.get(0)));
  }

  /** It has the handlers that the call has. */
  private BasicBlock newBlock() {
    BasicBlock block = caller.createBasicBlock();
    block.getTryCatchBlocks().addAll(ProgramUtils.copyTryCatches(call.getBasicBlock(), caller));
    return block;
  }

  private void adopt(Instruction instruction) {
    instruction.delete();
    instruction.acceptVisitor(new InstructionVariableMapper(this::variable));
    instruction.setLocation(Place.inlined(instruction.getLocation(), call.getLocation()));
  }

  private Phi copyPhi(Phi phi, Function<BasicBlock, BasicBlock> copyOf) {
    Phi copy = new Phi();
    copy.setReceiver(variable(phi.getReceiver()));
    phi.getIncomings()
        .forEach(
            it ->
                copy.getIncomings()
                    .add(
                        Instructions.incoming(
                            copyOf.apply(it.getSource()), variable(it.getValue()))));
    return copy;
  }

  private Variable variable(Variable inBody) {
    return variables.computeIfAbsent(
        inBody,
        unseen -> {
          Variable copy = caller.createVariable();
          copy.setDebugName(unseen.getDebugName());
          return copy;
        });
  }

  private JumpInstruction jumpTo(BasicBlock target) {
    JumpInstruction jump = new JumpInstruction();
    jump.setTarget(target);
    jump.setLocation(call.getLocation());
    return jump;
  }

  /** Moves a block's instructions from {@code first} on, and tells its successors' phis. */
  private static void moveTail(BasicBlock from, Instruction first, BasicBlock to) {
    List<Instruction> all = Instructions.of(from);
    for (Instruction instruction : all.subList(all.indexOf(first), all.size())) {
      instruction.delete();
      to.add(instruction);
    }
    TransitionExtractor successors = new TransitionExtractor();
    to.getLastInstruction().acceptVisitor(successors);
    for (BasicBlock successor : successors.getTargets()) {
      successor.getPhis().stream()
          .flatMap(phi -> phi.getIncomings().stream())
          .filter(incoming -> incoming.getSource().equals(from))
          .forEach(incoming -> incoming.setSource(to));
    }
  }
}
