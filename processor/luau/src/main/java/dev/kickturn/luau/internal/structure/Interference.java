package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.structure.Node.Step;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the variables that cannot share a local, since one is assigned while the other is live. */
final class Interference {
  private final List<BitSet> conflicts;
  private final Map<Node, BitSet> liveAtStart = new HashMap<>();

  private Interference(int variables) {
    conflicts = Stream.generate(BitSet::new).limit(variables).toList();
  }

  /** The variables up to {@code lastParameter} are set on entry. */
  static Interference of(FlowGraph graph, int lastParameter) {
    Interference result = new Interference(graph.variableCount());
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int i = graph.nodes().size() - 1; i >= 0; i--) {
        Node node = graph.nodes().get(i);
        BitSet live = result.walkBack(node);
        changed |= !live.equals(result.liveAtStart.put(node, live));
      }
    }
    result.assignTogether(
        IntStream.rangeClosed(0, lastParameter).boxed().toList(), result.liveAt(graph.entry));
    result.makeMutual();
    return result;
  }

  /** For each variable, those that it cannot share with. */
  List<BitSet> conflicts() {
    return conflicts;
  }

  private BitSet walkBack(Node node) {
    BitSet inHandlers = new BitSet();
    node.handlers.forEach(handler -> inHandlers.or(liveAt(handler.target())));
    BitSet live = new BitSet();
    for (Node.Edge edge : node.edges) {
      live.or(liveAt(edge.target()));
      edge.arguments().forEach(argument -> argument.forEachLocal(live::set));
    }
    if (node.condition != null) {
      evaluate(node.condition, live, inHandlers);
    }
    for (int i = node.steps.size() - 1; i >= 0; i--) {
      Step step = node.steps.get(i);
      if (step.result() != Node.NONE) {
        // A copy may share with its original.
        if (step.value() instanceof Term.Local original) {
          live.clear(original.variable());
        }
        assignTogether(List.of(step.result()), live);
      }
      evaluate(step.value(), live, inHandlers);
    }
    // Entering a try block is a call, which may overflow the stack.
    live.or(inHandlers);
    assignTogether(node.caught == Node.NONE ? node.parameters : List.of(node.caught), live);
    return live;
  }

  private static void evaluate(Term term, BitSet live, BitSet inHandlers) {
    term.forEachLocal(live::set);
    if (!inHandlers.isEmpty() && !term.isPure()) {
      live.or(inHandlers);
    }
  }

  private void assignTogether(List<Integer> variables, BitSet live) {
    variables.forEach(live::set);
    for (int variable : variables) {
      conflicts.get(variable).or(live);
    }
    variables.forEach(live::clear);
  }

  private void makeMutual() {
    for (int variable = 0; variable < conflicts.size(); variable++) {
      BitSet others = conflicts.get(variable);
      for (int other = others.nextSetBit(0); other >= 0; other = others.nextSetBit(other + 1)) {
        conflicts.get(other).set(variable);
      }
    }
  }

  /** What may be read from the start of a node on, apart from its own parameters. */
  BitSet liveAt(Node node) {
    return liveAtStart.getOrDefault(node, new BitSet());
  }
}
