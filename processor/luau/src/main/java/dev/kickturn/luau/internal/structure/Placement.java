package dev.kickturn.luau.internal.structure;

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

/**
 * Where a region's code goes. One that a single branch or catch leads to is nested there. Any other
 * follows the region that dominates it, and is reached by falling off or breaking out of that.
 */
final class Placement {
  final Region region;
  final List<Placement> followers = new ArrayList<>();
  final Map<Node, Placement> nested = new HashMap<>();

  /** The number of regions that it dominates. */
  int size = 1;

  private @Nullable Placement dominator;
  private int entries;
  private boolean enteredFromWithinRegion;

  private Placement(Region region) {
    this.region = region;
  }

  /** Places the parts of a region, and returns the first. */
  static Placement of(List<Region> parts, Region whole) {
    List<Placement> all = parts.stream().map(Placement::new).toList();
    Map<Node, Placement> byHead = new HashMap<>();
    all.subList(1, all.size()).forEach(part -> byHead.put(part.region.head(), part));
    all.forEach(part -> part.leadOn(byHead, whole.handlers()));
    for (int i = all.size() - 1; i > 0; i--) {
      Placement part = all.get(i);
      Placement above = Objects.requireNonNull(part.dominator);
      above.size += part.size;
      if (part.entries == 1 && !part.enteredFromWithinRegion) {
        above.nested.put(part.region.head(), part);
      } else {
        above.followers.add(0, part);
      }
    }
    return all.get(0);
  }

  /** The handlers that a try block adds to so many that are in force around it. */
  List<Node.Handler> catches(int around) {
    List<Node.Handler> all = region.head().handlers;
    return all.subList(all.size() - region.handlers(), all.size() - around);
  }

  private void leadOn(Map<Node, Placement> byHead, int handlersAround) {
    Set<Node> inside = new HashSet<>(region.nodes());
    for (Node node : region.nodes()) {
      for (Node next : node.successors(region.handlers())) {
        if (!inside.contains(next)) {
          enter(byHead.get(next), region.kind() != Kind.PLAIN);
        }
      }
    }
    catches(handlersAround).forEach(handler -> enter(byHead.get(handler.target()), false));
  }

  private void enter(@Nullable Placement next, boolean fromWithin) {
    if (next != null) {
      next.entries++;
      next.enteredFromWithinRegion |= fromWithin;
      next.dominator = next.dominator == null ? this : commonDominator(next.dominator, this);
    }
  }

  private static Placement commonDominator(Placement first, Placement second) {
    if (first.equals(second)) {
      return first;
    }
    return first.region.head().order > second.region.head().order
        ? commonDominator(Objects.requireNonNull(first.dominator), second)
        : commonDominator(first, Objects.requireNonNull(second.dominator));
  }
}
