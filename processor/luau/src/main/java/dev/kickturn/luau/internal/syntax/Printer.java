package dev.kickturn.luau.internal.syntax;

import dev.kickturn.luau.internal.syntax.Expression.Binary;
import dev.kickturn.luau.internal.syntax.Expression.Call;
import dev.kickturn.luau.internal.syntax.Expression.Choice;
import dev.kickturn.luau.internal.syntax.Expression.Field;
import dev.kickturn.luau.internal.syntax.Expression.Function;
import dev.kickturn.luau.internal.syntax.Expression.Index;
import dev.kickturn.luau.internal.syntax.Expression.MethodCall;
import dev.kickturn.luau.internal.syntax.Expression.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Turns the tree into text, with parentheses just where they are needed. */
public final class Printer {
  private final Output out;
  private final Spelling spelling;

  public Printer(Output out, Spelling spelling) {
    this.out = out;
    this.spelling = spelling;
  }

  public void statements(List<Statement> statements) {
    for (int i = 0; i < statements.size(); i++) {
      // After an expression, an opening parenthesis would be read as a call of it.
      if (i > 0 && opensWithParenthesis(statements.get(i))) {
        out.token(";");
      }
      out.startStatement();
      statement(statements.get(i));
    }
  }

  private void statement(Statement statement) {
    if (statement instanceof Statement.Local local) {
      out.spaced("local");
      list(local.names(), name -> out.token(spelling.declare(name)));
      if (!local.values().isEmpty()) {
        out.spaced("=");
        expressions(local.values());
      }
    } else if (statement instanceof Statement.Assign assign) {
      assignment(assign);
    } else if (statement instanceof Statement.Run run) {
      expression(run.call());
    } else if (statement instanceof Statement.If choice) {
      conditional("if", choice);
    } else if (statement instanceof Statement.Return exit) {
      out.spaced("return");
      expressions(exit.values());
    } else if (statement instanceof Statement.Break) {
      out.token("break");
    } else if (statement instanceof Statement.Continue) {
      out.token("continue");
    } else {
      spelling.scoped(() -> loopOrBlock(statement));
    }
  }

  private void assignment(Statement.Assign assign) {
    Expression target = assign.targets().get(0);
    if (assign.values().get(0) instanceof Function function
        && assign.targets().size() == 1
        && isDottedName(target)) {
      out.spaced("function");
      expression(target);
      function(function);
      return;
    }
    // Luau places a store at the start of its target.
    if (target instanceof Field field) {
      out.markIndexing(field.place(), spelling.of(field.key()));
    } else if (target instanceof Index index) {
      out.mark(index.place());
    }
    expressions(assign.targets());
    out.spaced(assign.operator());
    expressions(assign.values());
  }

  private void conditional(String keyword, Statement.If choice) {
    out.spaced(keyword);
    operand(choice.condition(), Precedence.OR);
    block("then", choice.then());
    List<Statement> otherwise = choice.otherwise();
    if (otherwise.size() == 1 && otherwise.get(0) instanceof Statement.If next) {
      conditional("elseif", next);
      return;
    } else if (!otherwise.isEmpty()) {
      block("else", otherwise);
    }
    out.token("end");
  }

  private void loopOrBlock(Statement statement) {
    if (statement instanceof Statement.Repeat loop) {
      out.token("repeat");
      indented(loop.body());
      out.spaced("until");
      expression(loop.until());
      return;
    } else if (statement instanceof Statement.While loop) {
      out.spaced("while");
      operand(loop.condition(), Precedence.OR);
      block("do", loop.body());
    } else if (statement instanceof Statement.For loop) {
      out.spaced("for");
      list(loop.names(), name -> out.token(spelling.declare(name)));
      out.spaced(loop.keyword());
      expressions(loop.range());
      block("do", loop.body());
    } else {
      block("do", ((Statement.Do) statement).body());
    }
    out.token("end");
  }

  private void block(String keyword, List<Statement> body) {
    out.spaced(keyword);
    spelling.scoped(() -> indented(body));
  }

  private void indented(List<Statement> body) {
    out.indented(() -> statements(body));
    out.startStatement();
  }

  private void expression(Expression expression) {
    if (expression instanceof Expression.Literal literal) {
      out.token(literal.text());
    } else if (expression instanceof Variable variable) {
      out.token(spelling.of(variable.name()));
    } else if (expression instanceof Binary binary) {
      operand(binary.left(), Precedence.of(binary).forLeftOperand());
      out.mayWrap();
      out.spaced(binary.operator());
      operand(binary.right(), Precedence.of(binary).forRightOperand());
    } else if (expression instanceof Expression.Unary unary) {
      out.token(unary.operator());
      if (unary.operator().equals("not")) {
        out.space();
      }
      operand(unary.operand(), Precedence.UNARY);
    } else if (expression instanceof Choice choice) {
      choice("if", choice);
    } else if (expression instanceof Expression.Table table) {
      out.token("{");
      list(table.items(), this::item);
      out.token("}");
    } else if (expression instanceof Function function) {
      out.token("function");
      function(function);
    } else if (expression instanceof Expression.FirstResult first) {
      inParentheses(List.of(first.call()));
    } else {
      suffixed(expression);
    }
  }

  private void suffixed(Expression expression) {
    if (expression instanceof Field field) {
      operand(field.object(), Precedence.PREFIX);
      out.markIndexing(field.place(), spelling.of(field.key()));
      out.token(".").token(spelling.of(field.key()));
    } else if (expression instanceof Index index) {
      operand(index.object(), Precedence.PREFIX);
      out.markIndexing(index.place(), "number");
      out.token("[");
      expression(index.key());
      out.token("]");
    } else if (expression instanceof MethodCall call) {
      operand(call.object(), Precedence.PREFIX);
      out.mark(call.place());
      out.markIndexing(call.place(), spelling.of(call.key()));
      out.token(":").token(spelling.of(call.key()));
      inParentheses(call.arguments());
    } else {
      Call call = (Call) expression;
      out.mark(call.place());
      operand(call.function(), Precedence.PREFIX);
      inParentheses(call.arguments());
    }
  }

  private void choice(String keyword, Choice choice) {
    out.token(keyword).space();
    operand(choice.condition(), Precedence.OR);
    out.spaced("then");
    operand(choice.then(), Precedence.OR);
    out.mayWrap();
    out.space();
    if (choice.otherwise() instanceof Choice next) {
      choice("elseif", next);
    } else {
      out.spaced("else");
      expression(choice.otherwise());
    }
  }

  private void item(Expression.Item item) {
    if (item.name() != null) {
      out.token(spelling.of(item.name())).spaced("=");
    } else if (item.key() != null) {
      out.token("[");
      expression(item.key());
      out.token("]").spaced("=");
    }
    expression(item.value());
  }

  private void function(Function function) {
    spelling.scoped(
        () -> {
          List<String> parameters = new ArrayList<>();
          function.parameters().forEach(name -> parameters.add(spelling.declare(name)));
          if (function.takesMore()) {
            parameters.add("...");
          }
          out.token("(");
          list(parameters, out::token);
          out.token(")");
          indented(function.body());
          out.token("end");
        });
  }

  private void operand(Expression operand, Precedence needed) {
    if (Precedence.of(operand).isAtLeast(needed)) {
      expression(operand);
    } else {
      inParentheses(List.of(operand));
    }
  }

  private void inParentheses(List<Expression> expressions) {
    out.token("(");
    expressions(expressions);
    out.token(")");
  }

  private void expressions(List<Expression> expressions) {
    list(expressions, this::expression);
  }

  private <T> void list(List<T> items, Consumer<T> print) {
    for (int i = 0; i < items.size(); i++) {
      if (i > 0) {
        out.token(",").space().mayWrap();
      }
      print.accept(items.get(i));
    }
  }

  private static boolean isDottedName(Expression expression) {
    return expression instanceof Variable
        || (expression instanceof Field field && isDottedName(field.object()));
  }

  private static boolean opensWithParenthesis(Statement statement) {
    if (statement instanceof Statement.Assign assign) {
      return !startsWithName(assign.targets().get(0));
    }
    return statement instanceof Statement.Run run && !startsWithName(run.call());
  }

  private static boolean startsWithName(Expression expression) {
    if (expression instanceof Field field) {
      return startsWithName(field.object());
    } else if (expression instanceof Index index) {
      return startsWithName(index.object());
    } else if (expression instanceof Call call) {
      return startsWithName(call.function());
    }
    return expression instanceof MethodCall call
        ? startsWithName(call.object())
        : expression instanceof Variable;
  }
}
