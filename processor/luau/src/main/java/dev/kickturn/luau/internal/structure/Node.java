package dev.kickturn.luau.internal.structure;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A basic block. In the place of phis it has parameters, to which each edge gives values. */
final class Node {
  /** In the place of a variable. */
  static final int NONE = -1;

  record Step(int result, Term value) {}

  /** Each argument is a local or a constant. */
  record Edge(Node target, List<Term> arguments) {}

  record Handler(String type, Node target) {}

  final List<Integer> parameters = new ArrayList<>();
  final List<Step> steps = new ArrayList<>();

  /** In the order in which they are tried. */
  final List<Handler> handlers = new ArrayList<>();

  /** The variable that gets the exception, in a handler. */
  int caught = NONE;

  /** Set if there are two edges, of which it chooses the first. */
  @Nullable Term condition;

  /** Empty if the last step returns or throws. */
  List<Edge> edges = List.of();

  /** Its place in reverse postorder. */
  int order;

  /** One for each edge or handler that leads here. */
  final List<Node> predecessors = new ArrayList<>();

  void jump(Edge edge) {
    condition = null;
    edges = List.of(edge);
  }

  void branch(Term test, Edge then, Edge otherwise) {
    condition = test;
    edges = List.of(then, otherwise);
  }

  /** Where it may lead, leaving out so many of the outermost handlers. */
  List<Node> successors(int ignoredHandlers) {
    List<Node> successors = new ArrayList<>();
    edges.forEach(edge -> successors.add(edge.target()));
    handlers
        .subList(0, handlers.size() - ignoredHandlers)
        .forEach(handler -> successors.add(handler.target()));
    return successors;
  }
}
