package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Expression.Variable;
import dev.kickturn.luau.internal.syntax.Literals;
import dev.kickturn.luau.internal.syntax.Name;
import dev.kickturn.luau.internal.syntax.Scopes;
import dev.kickturn.luau.internal.syntax.Statement;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** One function's locals. Those that Luau has no room for live in a table. */
final class Locals {
  /** A try block's closure may capture all of these and all top-level locals: at most 200. */
  static final int MOST = 80;

  private final Map<Integer, String> hints;
  private final Map<Integer, Expression> variables = new HashMap<>();
  private final Map<String, Expression> scratch = new HashMap<>();
  private final Set<Name> undeclared = new HashSet<>();
  private final List<Name> parameters = new ArrayList<>();
  private final Name overflow = Name.local("more");
  private final boolean overflowingParameters;

  /** The parameters are the registers from {@code first} to {@code last}. */
  Locals(int first, int last, Map<Integer, String> hints) {
    this.hints = hints;
    IntStream.rangeClosed(first, last)
        .mapToObj(this::variable)
        .forEach(
            variable -> {
              if (variable instanceof Variable local) {
                parameters.add(local.name());
              }
            });
    undeclared.clear();
    overflowingParameters = variables.size() > MOST;
  }

  Expression variable(int register) {
    int slot = variables.size();
    return variables.computeIfAbsent(
        register,
        added ->
            slot < MOST
                ? newLocal(hint(register))
                : Template.fill(
                    "$0[$1]", new Variable(overflow), Literals.number(slot - MOST + 1)));
  }

  /** A local for the compiler's own use. */
  Expression scratch(String hint) {
    return scratch.computeIfAbsent(hint, this::newLocal);
  }

  /** Writes a loop in which a register is the loop's own variable. */
  Statement withOwnCounter(int register, Function<Name, Statement> loop) {
    Expression outer = variable(register);
    Name counter = Name.local(hints.getOrDefault(register, "i"));
    variables.put(register, new Variable(counter));
    Statement result = loop.apply(counter);
    variables.put(register, outer);
    return result;
  }

  /** The function around a body, in which each local is declared. */
  Expression function(List<Statement> body) {
    List<Statement> all = new ArrayList<>(Scopes.declare(body, undeclared));
    if (variables.size() > MOST) {
      Expression table = Template.fill(overflowingParameters ? "{...}" : "{}");
      all.add(0, new Statement.Local(List.of(overflow), List.of(table)));
    }
    return new Expression.Function(parameters, overflowingParameters, all);
  }

  private String hint(int register) {
    return register == 0 ? "self" : hints.getOrDefault(register, "v");
  }

  private Expression newLocal(String hint) {
    Name name = Name.local(hint);
    undeclared.add(name);
    return new Variable(name);
  }
}
