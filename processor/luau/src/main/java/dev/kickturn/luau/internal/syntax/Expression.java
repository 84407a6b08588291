package dev.kickturn.luau.internal.syntax;

import dev.kickturn.luau.internal.ir.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Luau expression. One that can fail has the author's place, if it comes from their code. */
public sealed interface Expression {

  /** A copy with each direct part rewritten, in the order of the source. */
  default Expression withParts(Rewriter rewriter) {
    return this;
  }

  /** A keyword, an unsigned number, a quoted string or {@code ...}, as it is printed. */
  record Literal(String text) implements Expression {}

  /** A template's {@code $0}, {@code $1} and so on. */
  record Hole(int index) implements Expression {}

  record Variable(Name name) implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Variable(rewriter.name(name));
    }
  }

  record Field(Expression object, Name key, @Nullable Place place) implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Field(rewriter.expression(object), rewriter.name(key), rewriter.place(place));
    }
  }

  record Index(Expression object, Expression key, @Nullable Place place) implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Index(
          rewriter.expression(object), rewriter.expression(key), rewriter.place(place));
    }
  }

  record Call(Expression function, List<Expression> arguments, @Nullable Place place)
      implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Call(
          rewriter.expression(function), rewriter.expressions(arguments), rewriter.place(place));
    }
  }

  record MethodCall(Expression object, Name key, List<Expression> arguments, @Nullable Place place)
      implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new MethodCall(
          rewriter.expression(object),
          rewriter.name(key),
          rewriter.expressions(arguments),
          rewriter.place(place));
    }
  }

  /** Parentheses that keep only a call's first result. All others are left to the printer. */
  record FirstResult(Expression call) implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new FirstResult(rewriter.expression(call));
    }
  }

  record Unary(String operator, Expression operand) implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Unary(operator, rewriter.expression(operand));
    }
  }

  record Binary(Expression left, String operator, Expression right) implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Binary(rewriter.expression(left), operator, rewriter.expression(right));
    }
  }

  record Choice(Expression condition, Expression then, Expression otherwise) implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Choice(
          rewriter.expression(condition),
          rewriter.expression(then),
          rewriter.expression(otherwise));
    }
  }

  record Table(List<Item> items) implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Table(items.stream().map(item -> item.withParts(rewriter)).toList());
    }
  }

  /** An item of a table constructor. It has a name, a computed key, or neither. */
  record Item(@Nullable Name name, @Nullable Expression key, Expression value) {
    public static Item of(Expression value) {
      return new Item(null, null, value);
    }

    public static Item named(Name name, Expression value) {
      return new Item(name, null, value);
    }

    public static Item named(String name, Expression value) {
      return named(new Name.Fixed(name), value);
    }

    public static Item keyed(Expression key, Expression value) {
      return new Item(null, key, value);
    }

    Item withParts(Rewriter rewriter) {
      return new Item(
          name == null ? null : rewriter.name(name),
          key == null ? null : rewriter.expression(key),
          rewriter.expression(value));
    }
  }

  record Function(List<Name> parameters, boolean takesMore, List<Statement> body)
      implements Expression {
    @Override
    public Expression withParts(Rewriter rewriter) {
      return new Function(parameters, takesMore, rewriter.block(body));
    }
  }
}
