package dev.kickturn.luau.internal.syntax;

import dev.kickturn.luau.internal.syntax.Expression.Binary;
import dev.kickturn.luau.internal.syntax.Expression.Call;
import dev.kickturn.luau.internal.syntax.Expression.Item;
import dev.kickturn.luau.internal.syntax.Expression.Literal;
import dev.kickturn.luau.internal.syntax.Expression.MethodCall;
import dev.kickturn.luau.internal.syntax.Expression.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Reads the Luau that the runtime and the templates are written in. It has no types, strings only
 * in double quotes, and comments only to the end of a line.
 */
final class Parser {
  private static final Set<String> ENDS_A_BLOCK = Set.of("", "end", "else", "elseif", "until");
  private static final Set<String> ASSIGNMENTS = Words.words("= += -= *= /= //= %= ^= ..=");
  private static final Set<String> CONSTANTS = Words.words("nil true false ...");

  private final Tokens tokens;
  private Map<String, Name> locals = new HashMap<>();

  private Parser(String source) {
    tokens = new Tokens(source);
  }

  static List<Statement> statements(String source) {
    Parser parser = new Parser(source);
    return parser.before("", parser::block);
  }

  static Expression expression(String source) {
    Parser parser = new Parser(source);
    return parser.before("", parser::expression);
  }

  private List<Statement> block() {
    List<Statement> block = new ArrayList<>();
    while (!ENDS_A_BLOCK.contains(tokens.peek())) {
      block.add(statement());
      tokens.skip(";");
    }
    return block;
  }

  private Statement statement() {
    if (tokens.skip("local")) {
      List<String> names = list(tokens::takeName);
      List<Expression> values = tokens.skip("=") ? list(this::expression) : List.of();
      return new Statement.Local(declare(names), values);
    } else if (tokens.skip("function")) {
      return new Statement.Assign(variable(), function());
    } else if (tokens.skip("if")) {
      return before("end", this::conditional);
    } else if (tokens.skip("while")) {
      return new Statement.While(before("do", this::expression), body());
    } else if (tokens.skip("repeat")) {
      return scoped(() -> new Statement.Repeat(before("until", this::block), expression()));
    } else if (tokens.skip("for")) {
      return scoped(this::forLoop);
    } else if (tokens.skip("do")) {
      return new Statement.Do(body());
    } else if (tokens.skip("return")) {
      boolean bare = ENDS_A_BLOCK.contains(tokens.peek());
      return new Statement.Return(bare ? List.of() : list(this::expression));
    } else if (tokens.skip("break")) {
      return new Statement.Break();
    }
    return tokens.skip("continue") ? new Statement.Continue() : assignmentOrCall();
  }

  private Statement assignmentOrCall() {
    List<Expression> targets = list(this::prefix);
    if (ASSIGNMENTS.contains(tokens.peek())) {
      return new Statement.Assign(targets, tokens.take(), list(this::expression));
    } else if (targets.size() > 1 || !isCall(targets.get(0))) {
      throw tokens.unexpected("=");
    }
    return new Statement.Run(targets.get(0));
  }

  private Statement conditional() {
    Expression condition = before("then", this::expression);
    List<Statement> then = scoped(this::block);
    if (tokens.skip("elseif")) {
      return new Statement.If(condition, then, List.of(conditional()));
    }
    return new Statement.If(condition, then, tokens.skip("else") ? scoped(this::block) : List.of());
  }

  private Statement forLoop() {
    List<String> names = list(tokens::takeName);
    String keyword = tokens.peek().equals("=") ? "=" : "in";
    tokens.expect(keyword);
    List<Expression> range = before("do", () -> list(this::expression));
    return new Statement.For(declare(names), keyword, range, body());
  }

  private List<Statement> body() {
    return before("end", () -> scoped(this::block));
  }

  private Expression expression() {
    return operation(Precedence.OR);
  }

  /** Takes the operators that hold together at least so tightly. */
  private Expression operation(Precedence loosest) {
    Expression left =
        tokens.peek().matches("not|-|#")
            ? new Expression.Unary(tokens.take(), operation(Precedence.UNARY))
            : operand();
    Precedence next = Precedence.ofBinary(tokens.peek());
    while (next != null && next.isAtLeast(loosest)) {
      left = new Binary(left, tokens.take(), operation(next.forRightOperand()));
      next = Precedence.ofBinary(tokens.peek());
    }
    return left;
  }

  private Expression operand() {
    String token = tokens.peek();
    if (CONSTANTS.contains(token) || token.matches("\\d.*|\".+")) {
      return new Literal(tokens.take());
    } else if (tokens.skip("if")) {
      return choice();
    } else if (tokens.skip("function")) {
      return function();
    }
    return tokens.skip("{") ? table() : prefix();
  }

  private Expression choice() {
    Expression condition = before("then", this::expression);
    Expression then = expression();
    if (tokens.skip("elseif")) {
      return new Expression.Choice(condition, then, choice());
    }
    tokens.expect("else");
    return new Expression.Choice(condition, then, expression());
  }

  private Expression function() {
    tokens.expect("(");
    List<String> names = new ArrayList<>();
    while (tokens.isAtName()) {
      names.add(tokens.take());
      tokens.skip(",");
    }
    boolean takesMore = before(")", () -> tokens.skip("..."));
    return scoped(() -> new Expression.Function(declare(names), takesMore, body()));
  }

  private Expression table() {
    List<Item> items = new ArrayList<>();
    while (!tokens.skip("}")) {
      if (tokens.skip("[")) {
        Expression key = before("=", () -> before("]", this::expression));
        items.add(Item.keyed(key, expression()));
      } else if (tokens.peek(1).equals("=")) {
        items.add(Item.named(before("=", tokens::takeName), expression()));
      } else {
        items.add(Item.of(expression()));
      }
      tokens.skip(",");
    }
    return new Expression.Table(items);
  }

  private Expression prefix() {
    Expression result = primary();
    while (true) {
      if (tokens.skip(".")) {
        result = new Expression.Field(result, new Name.Fixed(tokens.takeName()), null);
      } else if (tokens.skip("[")) {
        result = new Expression.Index(result, before("]", this::expression), null);
      } else if (tokens.skip(":")) {
        result = new MethodCall(result, new Name.Fixed(tokens.takeName()), arguments(), null);
      } else if (tokens.peek().equals("(")) {
        result = new Call(result, arguments(), null);
      } else {
        return result;
      }
    }
  }

  private Expression primary() {
    if (tokens.skip("(")) {
      Expression inner = before(")", this::expression);
      boolean mayHaveSeveral = isCall(inner) || inner.equals(new Literal("..."));
      return mayHaveSeveral ? new Expression.FirstResult(inner) : inner;
    }
    return tokens.peek().matches("\\$\\d+")
        ? new Expression.Hole(Integer.parseInt(tokens.take().substring(1)))
        : variable();
  }

  private Expression variable() {
    String name = tokens.takeName();
    return new Variable(locals.getOrDefault(name, new Name.Fixed(name)));
  }

  private List<Expression> arguments() {
    tokens.expect("(");
    return tokens.skip(")") ? List.of() : before(")", () -> list(this::expression));
  }

  private List<Name> declare(List<String> names) {
    List<Name> declared = new ArrayList<>();
    for (String name : names) {
      declared.add(Name.local(name));
      locals.put(name, declared.get(declared.size() - 1));
    }
    return declared;
  }

  private <T> T scoped(Supplier<T> part) {
    Map<String, Name> outer = locals;
    locals = new HashMap<>(outer);
    T result = part.get();
    locals = outer;
    return result;
  }

  private <T> T before(String token, Supplier<T> part) {
    T result = part.get();
    tokens.expect(token);
    return result;
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (tokens.skip(","));
    return items;
  }

  private static boolean isCall(Expression expression) {
    return expression instanceof Call || expression instanceof MethodCall;
  }
}
