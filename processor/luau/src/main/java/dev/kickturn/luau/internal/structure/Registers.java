package dev.kickturn.luau.internal.structure;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shares few locals out among the variables, so that most copies do nothing. */
final class Registers {
  /** Up to so many, variables of different names get different registers. */
  private static final int MOST_NAMED = 60;

  private final Map<Integer, String> names = new HashMap<>();
  private int count;
  private final Interference interference;
  private final List<BitSet> conflicts;
  private final int[] joinedTo;
  private final int[] registers;

  /** Variables up to {@code lastParameter} keep their numbers. */
  Registers(FlowGraph graph, int lastParameter, VariableNames variableNames) {
    interference = Interference.of(graph, lastParameter);
    conflicts = interference.conflicts();
    joinedTo = IntStream.range(0, conflicts.size()).toArray();
    // From the end, so that the copies that a loop repeats come before those that lead into it.
    for (int i = graph.nodes().size() - 1; i >= 0; i--) {
      joinCopies(graph.nodes().get(i));
    }
    registers = new int[conflicts.size()];
    Map<Integer, List<Integer>> groups =
        IntStream.range(0, registers.length)
            .boxed()
            .collect(Collectors.groupingBy(this::leader, TreeMap::new, Collectors.toList()));
    groups.forEach(
        (leader, group) -> {
          String name = group.stream().anyMatch(graph::isUsed) ? variableNames.of(group) : null;
          if (leader <= lastParameter) {
            take(leader, leader, variableNames.of(group));
          } else {
            take(leader, firstFree(leader, name), name);
          }
        });
  }

  Map<Integer, String> names() {
    return names;
  }

  int of(int variable) {
    return registers[leader(variable)];
  }

  /** A register that no variable has. */
  int spare() {
    return count;
  }

  /** The registers whose values are needed where an edge or an exception leaves these nodes. */
  Set<Integer> liveAfter(List<Node> nodes) {
    Set<Node> exits = new HashSet<>();
    nodes.forEach(node -> exits.addAll(node.successors(0)));
    nodes.forEach(exits::remove);
    Set<Integer> live = new HashSet<>();
    for (Node exit : exits) {
      interference.liveAt(exit).stream().forEach(variable -> live.add(of(variable)));
      exit.parameters.forEach(variable -> live.add(of(variable)));
    }
    return live;
  }

  private void joinCopies(Node node) {
    for (Node.Edge edge : node.edges) {
      for (int i = 0; i < edge.arguments().size(); i++) {
        join(edge.target().parameters.get(i), edge.arguments().get(i));
      }
    }
    node.steps.forEach(step -> join(step.result(), step.value()));
  }

  /** The lowest variable leads a group, so a parameter leads its own. */
  private void join(int copy, Term value) {
    if (copy != Node.NONE && value instanceof Term.Local original) {
      int low = Math.min(leader(copy), leader(original.variable()));
      int high = Math.max(leader(copy), leader(original.variable()));
      if (low != high && !conflicts.get(low).get(high)) {
        joinedTo[high] = low;
        conflicts.get(low).or(conflicts.get(high));
        conflicts.get(high).stream().forEach(other -> conflicts.get(leader(other)).set(low));
      }
    }
  }

  private void take(int leader, int register, @Nullable String name) {
    registers[leader] = register;
    if (register >= count && name != null) {
      names.put(register, name);
    } else if (!Objects.equals(names.get(register), name)) {
      names.remove(register);
    }
    count = Math.max(count, register + 1);
  }

  private int firstFree(int variable, @Nullable String name) {
    BitSet taken = new BitSet();
    BitSet others = conflicts.get(variable);
    for (int other = others.nextSetBit(0); other >= 0; other = others.nextSetBit(other + 1)) {
      if (leader(other) < variable) {
        taken.set(registers[leader(other)]);
      }
    }
    if (count < MOST_NAMED) {
      IntStream.range(0, count)
          .filter(register -> !Objects.equals(names.get(register), name))
          .forEach(taken::set);
    }
    // Register 0 is no local in a static method, and better left to `this` in the others.
    return taken.nextClearBit(1);
  }

  private int leader(int variable) {
    int leader = variable;
    while (joinedTo[leader] != leader) {
      leader = joinedTo[leader];
    }
    return leader;
  }
}
