package dev.kickturn.luau.internal.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Declares each local in the innermost block that holds all of its uses, where it is first
 * assigned. Each must be assigned before it is read, or be meant to start as nil.
 */
public final class Scopes {
  private Scopes() {}

  public static List<Statement> declare(List<Statement> block, Set<Name> locals) {
    if (locals.isEmpty()) {
      return block;
    }
    List<Set<Name>> usedBy = block.stream().map(it -> usedIn(List.of(it), locals)).toList();
    Map<Name, Integer> users = new HashMap<>();
    usedBy.forEach(used -> used.forEach(name -> users.merge(name, 1, Integer::sum)));
    Set<Name> declared = new HashSet<>();
    List<Statement> result = new ArrayList<>();
    for (int i = 0; i < block.size(); i++) {
      Set<Name> fresh = new LinkedHashSet<>(usedBy.get(i));
      fresh.removeAll(declared);
      declared.addAll(fresh);
      Set<Name> inner = usedInOneBlockOnly(block.get(i), fresh);
      inner.removeIf(name -> users.getOrDefault(name, 0) > 1);
      fresh.removeAll(inner);
      addDeclaring(declareInside(block.get(i), inner), fresh, result);
    }
    return result;
  }

  private static void addDeclaring(Statement statement, Set<Name> fresh, List<Statement> block) {
    Statement last = statement;
    if (statement instanceof Statement.Assign assign
        && assign.operator().equals("=")
        && assign.targets().size() == 1
        && assign.targets().get(0) instanceof Expression.Variable target
        && !usedIn(List.of(new Statement.Return(assign.values())), fresh).contains(target.name())
        && fresh.remove(target.name())) {
      last = new Statement.Local(List.of(target.name()), assign.values());
    }
    if (!fresh.isEmpty()) {
      block.add(new Statement.Local(List.copyOf(fresh), List.of()));
    }
    block.add(last);
  }

  private static Statement declareInside(Statement statement, Set<Name> locals) {
    return locals.isEmpty()
        ? statement
        : statement.withParts(
            new Rewriter() {
              @Override
              public List<Statement> block(List<Statement> block) {
                return declare(block, locals);
              }
            });
  }

  /** Of the locals, those that one block of the statement uses, and nothing else in it. */
  private static Set<Name> usedInOneBlockOnly(Statement statement, Set<Name> locals) {
    Set<Name> once = new HashSet<>();
    Set<Name> elsewhere = new HashSet<>();
    if (!locals.isEmpty()) {
      statement.withParts(
          new Rewriter() {
            @Override
            public Name name(Name name) {
              elsewhere.add(name);
              return name;
            }

            @Override
            public List<Statement> block(List<Statement> block) {
              usedIn(block, locals).stream().filter(it -> !once.add(it)).forEach(elsewhere::add);
              return block;
            }
          });
    }
    once.removeAll(elsewhere);
    return once;
  }

  /** In the order of their first uses. */
  private static Set<Name> usedIn(List<Statement> block, Set<Name> locals) {
    Set<Name> used = new LinkedHashSet<>();
    Rewriter.showingNames(used::add).block(block);
    used.retainAll(locals);
    return used;
  }
}
