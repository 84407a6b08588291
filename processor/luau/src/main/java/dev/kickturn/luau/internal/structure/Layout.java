package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.structure.Node.Edge;
import dev.kickturn.luau.internal.structure.Regions.Kind;
import dev.kickturn.luau.internal.structure.Regions.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.Expr;

/**
 * Nests the regions as statements. Throughout, {@code next} is the node that running off the end of
 * the statements leads to; if it is null, they must end in a jump.
 */
final class Layout {
  /** Below this depth a long else-if chain goes on flat, since Luau's parser limits nesting. */
  private static final int DEEP = 40;

  private final Regions regions;
  private final Translation translation;
  private final Map<Node, JavaStatement.Jump> jumps = new HashMap<>();
  private final Set<JavaStatement.Jump> taken = new HashSet<>();
  private int labels;
  private int depth;

  Layout(Regions regions, Translation translation) {
    this.regions = regions;
    this.translation = translation;
  }

  List<JavaStatement> method(List<Node> nodes) {
    return inside(new Region(Kind.PLAIN, nodes, 0, false), null);
  }

  private List<JavaStatement> inside(Region region, @Nullable Node next) {
    return withFollowers(Placement.of(regions.partsOf(region), region), region, next);
  }

  private List<JavaStatement> withFollowers(Placement place, Region around, @Nullable Node next) {
    List<Node> heads = place.followers.stream().map(it -> it.region.head()).toList();
    int firstLabel = labels;
    heads.forEach(head -> jumps.put(head, new JavaStatement.Break(labels++)));
    List<JavaStatement> code = statement(place, around, heads.isEmpty() ? next : heads.get(0));
    for (int i = 0; i < heads.size(); i++) {
      if (taken.contains(new JavaStatement.Break(firstLabel + i))) {
        code = new ArrayList<>(List.of(new JavaStatement.Block(firstLabel + i, code)));
      }
      Node after = i + 1 < heads.size() ? heads.get(i + 1) : next;
      code.addAll(withFollowers(place.followers.get(i), around, after));
    }
    return code;
  }

  private List<JavaStatement> statement(Placement place, Region around, @Nullable Node next) {
    return switch (place.region.kind()) {
      case PLAIN -> plain(place, around, next);
      case LOOP -> new ArrayList<>(List.of(loop(place.region, next)));
      case TRY -> new ArrayList<>(List.of(attempt(place, around, next)));
    };
  }

  private JavaStatement loop(Region region, @Nullable Node next) {
    int label = labels++;
    JavaStatement.Jump leave = new JavaStatement.Break(label);
    JavaStatement.Jump fromOutside = next == null ? null : jumps.put(next, leave);
    jumps.put(region.head(), new JavaStatement.Continue(label));
    List<JavaStatement> body = inside(region, region.head());
    if (next != null && fromOutside != null) {
      jumps.put(next, fromOutside);
    }
    Set<Integer> liveAfter = translation.registers().liveAfter(region.nodes());
    if (!body.isEmpty()
        && body.get(0) instanceof JavaStatement.If test
        && test.then().equals(List.of(leave))
        && test.otherwise().isEmpty()) {
      return new JavaStatement.Loop(
          label, Conditions.not(test.condition()), body.subList(1, body.size()), liveAfter);
    }
    return new JavaStatement.Loop(label, null, body, liveAfter);
  }

  private JavaStatement attempt(Placement place, Region around, @Nullable Node next) {
    List<JavaStatement> body = inside(place.region, next);
    List<JavaStatement.Catch> catches = new ArrayList<>();
    for (Node.Handler handler : place.catches(around.handlers())) {
      catches.add(
          new JavaStatement.Catch(
              handler.type(),
              translation.caught(handler.target()),
              follow(new Edge(handler.target(), List.of()), place, around, next)));
    }
    return new JavaStatement.Try(body, catches);
  }

  private List<JavaStatement> plain(Placement place, Region around, @Nullable Node next) {
    Node node = place.region.head();
    List<JavaStatement> code = translation.steps(node);
    if (node.condition != null) {
      code.addAll(branch(translation.expression(node.condition), place, around, next));
    } else if (!node.edges.isEmpty()) {
      code.addAll(follow(node.edges.get(0), place, around, next));
    }
    return code;
  }

  /** The shorter side comes first, so that the longer one can often do without nesting. */
  private List<JavaStatement> branch(
      Expr test, Placement place, Region around, @Nullable Node next) {
    List<Edge> edges = place.region.head().edges;
    int shorter = size(edges.get(0), place) <= size(edges.get(1), place) ? 0 : 1;
    Edge longer = edges.get(1 - shorter);
    Expr condition = shorter == 0 ? test : Conditions.not(test);
    boolean flat = ++depth > DEEP && size(longer, place) > DEEP;
    List<JavaStatement> first = follow(edges.get(shorter), place, around, flat ? null : next);
    List<JavaStatement> second = follow(longer, place, around, next);
    depth--;
    if (first.isEmpty()) {
      return guard(Conditions.not(condition), second, first);
    } else if (flat || second.isEmpty() || neverFallsOff(first)) {
      return guard(condition, first, second);
    } else if (neverFallsOff(second) && size(longer, place) <= DEEP) {
      return guard(Conditions.not(condition), second, first);
    }
    return List.of(new JavaStatement.If(condition, first, second));
  }

  private List<JavaStatement> follow(
      Edge edge, Placement from, Region around, @Nullable Node next) {
    List<JavaStatement> code = translation.moves(edge);
    Node target = edge.target();
    Placement nested = from.nested.get(target);
    if (nested != null) {
      code.addAll(withFollowers(nested, around, next));
    } else if (!target.equals(next)) {
      // Leaving a loop by a break lets it keep its condition.
      JavaStatement.Jump exit = around.kind() == Kind.LOOP ? null : translation.plainReturn(target);
      JavaStatement.Jump jump = exit != null ? exit : Objects.requireNonNull(jumps.get(target));
      taken.add(jump);
      code.add(jump);
    }
    return code;
  }

  private static List<JavaStatement> guard(
      Expr condition, List<JavaStatement> then, List<JavaStatement> rest) {
    rest.add(0, new JavaStatement.If(condition, then, new ArrayList<>()));
    return rest;
  }

  private static int size(Edge edge, Placement from) {
    Placement nested = from.nested.get(edge.target());
    return nested == null ? 0 : nested.size;
  }

  private static boolean neverFallsOff(List<JavaStatement> statements) {
    JavaStatement last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    return last instanceof JavaStatement.Jump || last instanceof JavaStatement.Throw;
  }
}
