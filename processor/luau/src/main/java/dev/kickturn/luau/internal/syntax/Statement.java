package dev.kickturn.luau.internal.syntax;

import java.util.List;

/** A Luau statement. */
public sealed interface Statement {

  /** A copy with each direct part rewritten, in the order of the source. */
  default Statement withParts(Rewriter rewriter) {
    return this;
  }

  /** There may be no values. */
  record Local(List<Name> names, List<Expression> values) implements Statement {
    @Override
    public Statement withParts(Rewriter rewriter) {
      return new Local(names, rewriter.expressions(values));
    }
  }

  /** The operator is {@code =}, or one such as {@code +=}. */
  record Assign(List<Expression> targets, String operator, List<Expression> values)
      implements Statement {
    public Assign(Expression target, Expression value) {
      this(List.of(target), "=", List.of(value));
    }

    @Override
    public Statement withParts(Rewriter rewriter) {
      return new Assign(rewriter.expressions(targets), operator, rewriter.expressions(values));
    }
  }

  /** A call whose results are not used. */
  record Run(Expression call) implements Statement {
    @Override
    public Statement withParts(Rewriter rewriter) {
      return new Run(rewriter.expression(call));
    }
  }

  record If(Expression condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {
    @Override
    public Statement withParts(Rewriter rewriter) {
      return new If(
          rewriter.expression(condition), rewriter.block(then), rewriter.block(otherwise));
    }
  }

  record While(Expression condition, List<Statement> body) implements Statement {
    @Override
    public Statement withParts(Rewriter rewriter) {
      return new While(rewriter.expression(condition), rewriter.block(body));
    }
  }

  record Repeat(List<Statement> body, Expression until) implements Statement {
    @Override
    public Statement withParts(Rewriter rewriter) {
      return new Repeat(rewriter.block(body), rewriter.expression(until));
    }
  }

  /** The keyword is {@code =} for a loop that counts, or else {@code in}. */
  record For(List<Name> names, String keyword, List<Expression> range, List<Statement> body)
      implements Statement {
    @Override
    public Statement withParts(Rewriter rewriter) {
      return new For(names, keyword, rewriter.expressions(range), rewriter.block(body));
    }
  }

  record Do(List<Statement> body) implements Statement {
    @Override
    public Statement withParts(Rewriter rewriter) {
      return new Do(rewriter.block(body));
    }
  }

  record Return(List<Expression> values) implements Statement {
    @Override
    public Statement withParts(Rewriter rewriter) {
      return new Return(rewriter.expressions(values));
    }
  }

  record Break() implements Statement {}

  record Continue() implements Statement {}
}
