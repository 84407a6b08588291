package dev.kickturn.luau.internal.optimise;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.common.DominatorTree;
import org.teavm.common.Graph;
import org.teavm.common.GraphUtils;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Program;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.util.ProgramUtils;

/** The shape of a program's control flow, which holds until a jump changes. */
final class Flow {
  private final Program program;
  private final Graph graph;
  private final DominatorTree dominators;
  private final List<BasicBlock> order = new ArrayList<>();
  private final List<Loop> loops = new ArrayList<>();
  private final Set<BasicBlock> handlers = new HashSet<>();

  /** Its blocks include those of the loops inside it. Each of the latches jumps to the header. */
  record Loop(BasicBlock header, List<BasicBlock> latches, Set<BasicBlock> blocks) {}

  Flow(Program program) {
    this.program = program;
    graph = ProgramUtils.buildControlFlowGraph(program);
    dominators = GraphUtils.buildDominatorTree(graph);
    visit(0, new BitSet());
    Collections.reverse(order);
    for (BasicBlock block : order) {
      block.getTryCatchBlocks().forEach(clause -> handlers.add(clause.getHandler()));
      List<BasicBlock> latches = before(block).stream().filter(it -> dominates(block, it)).toList();
      if (!latches.isEmpty()) {
        Set<BasicBlock> blocks = leadingTo(latches, block);
        blocks.add(block);
        loops.add(new Loop(block, latches, blocks));
      }
    }
  }

  /** Each block comes after those that dominate it. */
  List<BasicBlock> order() {
    return order;
  }

  /** Each loop comes after those around it. */
  List<Loop> loops() {
    return loops;
  }

  boolean isInLoop(BasicBlock block) {
    return loops.stream().anyMatch(loop -> loop.blocks().contains(block));
  }

  boolean isHandler(BasicBlock block) {
    return handlers.contains(block);
  }

  boolean dominates(BasicBlock first, BasicBlock second) {
    return dominators.dominates(first.getIndex(), second.getIndex());
  }

  /** Whether a block has run to its end before another starts, and was not left by a throw. */
  boolean endsBefore(BasicBlock first, BasicBlock second) {
    if (first.equals(second) || !dominates(first, second)) {
      return false;
    } else if (first.getTryCatchBlocks().isEmpty()) {
      return true;
    }
    Set<BasicBlock> between = leadingTo(List.of(second), first);
    return first.getTryCatchBlocks().stream().noneMatch(it -> between.contains(it.getHandler()));
  }

  /** The nearest other block on every way to one that is not the first. */
  BasicBlock dominatorOf(BasicBlock block) {
    return program.basicBlockAt(dominators.immediateDominatorOf(block.getIndex()));
  }

  /** For a handler, these are the blocks that it protects. */
  List<BasicBlock> before(BasicBlock block) {
    return blocks(graph.incomingEdges(block.getIndex()));
  }

  List<BasicBlock> after(BasicBlock block) {
    return blocks(graph.outgoingEdges(block.getIndex()));
  }

  /** The jump that is the only way into a loop, if it has one. */
  @Nullable Instruction entryOf(Loop loop) {
    List<BasicBlock> outside =
        before(loop.header()).stream().filter(it -> !loop.blocks().contains(it)).toList();
    return outside.size() == 1
            && outside.get(0).getLastInstruction() instanceof JumpInstruction jump
            && jump.getTarget().equals(loop.header())
        ? jump
        : null;
  }

  /** The ends, and the blocks from which one is reached, all without entering {@code barrier}. */
  Set<BasicBlock> leadingTo(List<BasicBlock> ends, @Nullable BasicBlock barrier) {
    Set<BasicBlock> found = new LinkedHashSet<>();
    Deque<BasicBlock> pending = new ArrayDeque<>(ends);
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      if (!block.equals(barrier) && found.add(block)) {
        pending.addAll(before(block));
      }
    }
    return found;
  }

  /** Whether an exception in either block goes to the same handlers. */
  static boolean areProtectedAlike(BasicBlock first, BasicBlock second) {
    return clauses(first).equals(clauses(second));
  }

  private static List<List<?>> clauses(BasicBlock block) {
    return block.getTryCatchBlocks().stream()
        .<List<?>>map(it -> Arrays.asList(it.getExceptionType(), it.getHandler()))
        .toList();
  }

  private List<BasicBlock> blocks(int[] indices) {
    return Arrays.stream(indices).mapToObj(program::basicBlockAt).toList();
  }

  private void visit(int index, BitSet seen) {
    if (!seen.get(index)) {
      seen.set(index);
      Arrays.stream(graph.outgoingEdges(index)).forEach(next -> visit(next, seen));
      order.add(program.basicBlockAt(index));
    }
  }
}
