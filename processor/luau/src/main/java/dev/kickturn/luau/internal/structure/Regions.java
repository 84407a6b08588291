package dev.kickturn.luau.internal.structure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the nodes that make up each loop and try block. Either is entered only at its first node,
 * and the two never overlap in part: a try block is cut in pieces where it has to be.
 */
final class Regions {
  private final Map<Node, Set<Node>> loops = new HashMap<>();

  enum Kind {
    PLAIN,
    LOOP,
    TRY
  }

  /**
   * Nodes that become one statement, in reverse postorder.
   *
   * @param handlers how many of their outermost handlers are in force inside it
   * @param repeats whether it is a loop, or stands at the very start of one
   */
  record Region(Kind kind, List<Node> nodes, int handlers, boolean repeats) {
    Node head() {
      return nodes.get(0);
    }
  }

  Regions(FlowGraph graph) {
    for (Node node : graph.nodes()) {
      List<Node> repeaters =
          node.predecessors.stream().filter(from -> from.order >= node.order).toList();
      if (!repeaters.isEmpty()) {
        loops.put(node, loop(node, repeaters));
      }
    }
  }

  /** The outermost regions inside one. The edges between them form no cycle but to the first. */
  List<Region> partsOf(Region whole) {
    List<Region> parts = new ArrayList<>();
    Set<Node> left = new LinkedHashSet<>(whole.nodes());
    while (!left.isEmpty()) {
      Node head = left.iterator().next();
      Region part = startingAt(head, left, whole);
      part.nodes().forEach(left::remove);
      parts.add(part);
    }
    return parts;
  }

  private Region startingAt(Node head, Set<Node> left, Region whole) {
    boolean repeats = whole.repeats() && head.equals(whole.head());
    int handlers = whole.handlers();
    List<Node> guarded = guarded(head, left, handlers + 1, repeats);
    if (!guarded.isEmpty()) {
      do {
        handlers++;
      } while (guarded(head, left, handlers + 1, repeats).equals(guarded));
      return new Region(Kind.TRY, guarded, handlers, repeats);
    }
    Set<Node> loop = loops.get(head);
    if (loop == null || repeats) {
      return new Region(Kind.PLAIN, List.of(head), handlers, repeats);
    }
    List<Node> nodes =
        left.stream().filter(node -> loop.contains(node) || isShortExit(node, head, loop)).toList();
    return new Region(Kind.LOOP, nodes, handlers, true);
  }

  /** The nodes that can share a try block with the first, for so many of its outermost handlers. */
  private List<Node> guarded(Node head, Set<Node> left, int count, boolean repeats) {
    if (count > head.handlers.size()) {
      return List.of();
    }
    List<Node.Handler> handlers = outermost(head, count);
    Set<Node> members = new LinkedHashSet<>();
    for (Node node : left) {
      boolean first = node.equals(head);
      boolean enteredFromInside =
          first
              || node.predecessors.stream()
                  .allMatch(from -> from.order >= node.order || members.contains(from));
      Set<Node> needed = first && repeats ? Set.of(node) : loops.getOrDefault(node, Set.of(node));
      if (enteredFromInside
          && needed.stream().allMatch(it -> outermost(it, count).equals(handlers))) {
        members.add(node);
      }
    }
    return List.copyOf(members);
  }

  /** Code that ends in a return or a break can stay in the loop, unless it ends a {@code while}. */
  private static boolean isShortExit(Node node, Node head, Set<Node> loop) {
    Node from = node.predecessors.get(0);
    return node.predecessors.size() == 1
        && node.condition == null
        && loop.contains(from)
        && !from.equals(head)
        && from.handlers.equals(node.handlers);
  }

  private static List<Node.Handler> outermost(Node node, int count) {
    int size = node.handlers.size();
    return node.handlers.subList(Math.max(0, size - count), size);
  }

  private static Set<Node> loop(Node head, List<Node> repeaters) {
    Set<Node> members = new HashSet<>(List.of(head));
    Deque<Node> pending = new ArrayDeque<>(repeaters);
    while (!pending.isEmpty()) {
      Node node = pending.remove();
      if (node.order < head.order) {
        throw new IllegalStateException("A loop has two entries");
      } else if (members.add(node)) {
        pending.addAll(node.predecessors);
      }
    }
    return members;
  }
}
