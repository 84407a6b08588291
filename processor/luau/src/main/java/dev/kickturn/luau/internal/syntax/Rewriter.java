package dev.kickturn.luau.internal.syntax;

import dev.kickturn.luau.internal.ir.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Goes through a tree and gives a copy. An override changes its kind of part, at any depth. */
public interface Rewriter {

  /** Shows each use of a name to the action. Declaring a local is no use of it. */
  static Rewriter showingNames(Consumer<Name> action) {
    return new Rewriter() {
      @Override
      public Name name(Name name) {
        action.accept(name);
        return name;
      }
    };
  }

  default Expression expression(Expression expression) {
    return expression.withParts(this);
  }

  default Name name(Name name) {
    return name;
  }

  default @Nullable Place place(@Nullable Place place) {
    return place;
  }

  default List<Statement> block(List<Statement> block) {
    List<Statement> rewritten = new ArrayList<>(block.size());
    for (Statement statement : block) {
      rewritten.add(statement.withParts(this));
    }
    return rewritten;
  }

  default List<Expression> expressions(List<Expression> expressions) {
    List<Expression> rewritten = new ArrayList<>(expressions.size());
    for (Expression expression : expressions) {
      rewritten.add(expression(expression));
    }
    return rewritten;
  }
}
