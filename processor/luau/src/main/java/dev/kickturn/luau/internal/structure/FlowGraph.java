package dev.kickturn.luau.internal.structure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One method's nodes and variables. */
final class FlowGraph {
  final Node entry = new Node();

  private final List<Node> nodes = new ArrayList<>();
  private final Map<Integer, Integer> uses = new HashMap<>();
  private final Set<Integer> cells = new HashSet<>();
  private int variables;

  FlowGraph(int variables) {
    this.variables = variables;
  }

  /** Finds the nodes that can be reached, their order and predecessors, and counts the uses. */
  void survey() {
    nodes.clear();
    uses.clear();
    visit(entry, new HashSet<>());
    Collections.reverse(nodes);
    for (int i = 0; i < nodes.size(); i++) {
      Node node = nodes.get(i);
      node.order = i;
      node.successors(0).forEach(next -> next.predecessors.add(node));
      node.steps.forEach(step -> count(step.value()));
      node.edges.forEach(edge -> edge.arguments().forEach(this::count));
      if (node.condition != null) {
        count(node.condition);
      }
    }
  }

  /** In reverse postorder, as of the last survey. */
  List<Node> nodes() {
    return nodes;
  }

  int variableCount() {
    return variables;
  }

  int newVariable() {
    return variables++;
  }

  /** A variable that, unlike the others, may be assigned in many places. */
  int newCell() {
    cells.add(variables);
    return newVariable();
  }

  boolean isUsed(int variable) {
    return uses.getOrDefault(variable, 0) > 0;
  }

  /** Whether it has one definition and one use. */
  boolean isTemporary(int variable) {
    return uses.getOrDefault(variable, 0) == 1 && !cells.contains(variable);
  }

  void addUses(int variable, int count) {
    uses.merge(variable, count, Integer::sum);
  }

  private void count(Term term) {
    term.forEachLocal(variable -> addUses(variable, 1));
  }

  private void visit(Node node, Set<Node> seen) {
    if (seen.add(node)) {
      node.predecessors.clear();
      node.successors(0).forEach(next -> visit(next, seen));
      nodes.add(node);
    }
  }
}
