package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.structure.Node.Edge;
import dev.kickturn.luau.internal.structure.Node.Step;
import dev.kickturn.luau.internal.structure.Term.Connective;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Shrinks the graph by finding {@code &&}, {@code ||} and {@code ?:} in it again. */
final class Reduction {
  private final FlowGraph graph;
  private final Folding folding;

  Reduction(FlowGraph graph, Folding folding) {
    this.graph = graph;
    this.folding = folding;
  }

  /** Within a round, counts of uses and predecessors may be too high but never too low. */
  void run() {
    int before;
    do {
      before = graph.nodes().size();
      for (Node node : graph.nodes()) {
        node.edges = node.edges.stream().map(Reduction::pastEmptyNodes).toList();
      }
      graph.survey();
      for (int i = graph.nodes().size() - 1; i >= 0; i--) {
        Node node = graph.nodes().get(i);
        do {
          folding.fold(node);
        } while (joinNext(node) || shortCircuit(node, 0) || shortCircuit(node, 1) || choose(node));
      }
      graph.survey();
    } while (graph.nodes().size() < before);
  }

  private static Edge pastEmptyNodes(Edge edge) {
    Set<Node> passed = new HashSet<>();
    Edge last = edge;
    while (last.arguments().isEmpty()
        && last.target().steps.isEmpty()
        && last.target().edges.size() == 1
        && !startsLoop(last.target())
        && passed.add(last.target())) {
      last = last.target().edges.get(0);
    }
    return last;
  }

  /** Past such a node, a loop's first values would be set in the exit of the loop before it. */
  private static boolean startsLoop(Node node) {
    Edge edge = node.edges.get(0);
    return !edge.arguments().isEmpty()
        && edge.target().order > node.order
        && edge.target().predecessors.stream().anyMatch(it -> it.order >= edge.target().order);
  }

  private static boolean joinNext(Node node) {
    if (node.edges.size() != 1 || !leadsOnlyOnFrom(node, node.edges.get(0))) {
      return false;
    }
    Edge edge = node.edges.get(0);
    Node next = edge.target();
    for (int i = 0; i < next.parameters.size(); i++) {
      node.steps.add(new Step(next.parameters.get(i), edge.arguments().get(i)));
    }
    node.steps.addAll(next.steps);
    node.condition = next.condition;
    node.edges = next.edges;
    return true;
  }

  /** One of a branch's edges leads to a second test, which shares its other edge. */
  private boolean shortCircuit(Node node, int side) {
    if (node.condition == null) {
      return false;
    }
    Edge edge = node.edges.get(side);
    Edge shared = node.edges.get(1 - side);
    Node next = edge.target();
    if (next.condition == null
        || !leadsOnlyOnFrom(node, edge)
        || !next.parameters.isEmpty()
        || !next.steps.isEmpty()
        || !next.edges.contains(shared)) {
      return false;
    }
    int onward = 1 - next.edges.indexOf(shared);
    Term both = Term.of(Connective.AND, takes(node.condition, side), takes(next.condition, onward));
    if (!folding.fits(both)) {
      return false;
    }
    node.branch(both, next.edges.get(onward), shared);
    dropPredecessor(shared.target());
    return true;
  }

  /** Both edges lead to the same node, and differ in the value of one parameter. */
  private boolean choose(Node node) {
    if (node.condition == null) {
      return false;
    }
    Edge then = withArm(node, node.edges.get(0));
    Edge otherwise = withArm(node, node.edges.get(1));
    if (!then.target().equals(otherwise.target())) {
      return false;
    }
    List<Term> arguments = new ArrayList<>(then.arguments());
    int[] differing =
        IntStream.range(0, arguments.size())
            .filter(i -> !arguments.get(i).equals(otherwise.arguments().get(i)))
            .toArray();
    if (differing.length != 1) {
      return false;
    }
    int at = differing[0];
    // javac jumps when a condition fails, so this is the author's order.
    Term choice =
        Term.of(
            Connective.CHOICE,
            takes(node.condition, 1),
            otherwise.arguments().get(at),
            arguments.get(at));
    if (!folding.fits(choice)) {
      return false;
    }
    int chosen = graph.newVariable();
    graph.addUses(chosen, 1);
    arguments.set(at, new Term.Local(chosen));
    node.steps.add(new Step(chosen, choice));
    node.jump(new Edge(then.target(), arguments));
    dropPredecessor(then.target());
    return true;
  }

  /** If an edge leads to a node that only computes an argument, the edge after it, with that in. */
  private Edge withArm(Node node, Edge edge) {
    Node arm = edge.target();
    if (!leadsOnlyOnFrom(node, edge)
        || !arm.parameters.isEmpty()
        || arm.steps.size() != 1
        || arm.edges.size() != 1
        || !graph.isTemporary(arm.steps.get(0).result())) {
      return edge;
    }
    Step step = arm.steps.get(0);
    List<Term> arguments = new ArrayList<>(arm.edges.get(0).arguments());
    return Collections.replaceAll(arguments, new Term.Local(step.result()), step.value())
        ? new Edge(arm.edges.get(0).target(), arguments)
        : edge;
  }

  /** Whether the code of an edge's target may move into the node. */
  private static boolean leadsOnlyOnFrom(Node node, Edge edge) {
    return edge.target().predecessors.size() == 1 && edge.target().handlers.equals(node.handlers);
  }

  /** Only their number matters until the next survey. */
  private static void dropPredecessor(Node node) {
    node.predecessors.remove(node.predecessors.size() - 1);
  }

  private static Term takes(Term condition, int edge) {
    return edge == 0 ? condition : Term.of(Connective.NOT, condition);
  }
}
