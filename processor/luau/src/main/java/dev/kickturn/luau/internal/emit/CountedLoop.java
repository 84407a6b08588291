package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.optimise.Operation;
import dev.kickturn.luau.internal.optimise.Operations;
import dev.kickturn.luau.internal.structure.JavaStatement;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.BinaryExpr;
import org.teavm.ast.BinaryOperation;
import org.teavm.ast.ConstantExpr;
import org.teavm.ast.Expr;
import org.teavm.ast.InvocationExpr;
import org.teavm.ast.VariableExpr;

/**
 * A loop that counts up or down to a fixed limit, for which Luau's {@code for} takes one
 * instruction a round and not three. That has a counter of its own, so nothing may read the old one
 * afterwards.
 *
 * @param step 1 or -1
 * @param firstOffset what the first round's counter is beyond the value from before the loop
 * @param lastOffset what the last round's counter is beyond the limit
 * @param body without the counting
 */
record CountedLoop(
    int counter, int step, int firstOffset, Expr limit, int lastOffset, List<JavaStatement> body) {
  static @Nullable CountedLoop of(JavaStatement.Loop loop, Operations operations) {
    List<JavaStatement> all = loop.body();
    if (all.isEmpty()
        || !(loop.condition() instanceof BinaryExpr test)
        || !(test.getFirstOperand() instanceof VariableExpr variable)
        || loop.liveAfter().contains(variable.getIndex())) {
      return null;
    }
    BinaryOperation relation = test.getOperation();
    int step =
        switch (relation) {
          case LESS, LESS_OR_EQUALS -> 1;
          case GREATER, GREATER_OR_EQUALS -> -1;
          default -> 0;
        };
    int counter = variable.getIndex();
    boolean first = counts(all.get(0), counter, step, operations);
    List<JavaStatement> body = first ? all.subList(1, all.size()) : all.subList(0, all.size() - 1);
    boolean countsEachRound =
        first
            || (counts(all.get(all.size() - 1), counter, step, operations)
                && !any(body, new JavaStatement.Continue(loop.label())::equals));
    Expr limit = test.getSecondOperand();
    int ahead = first ? step : 0;
    boolean strict = relation == BinaryOperation.LESS || relation == BinaryOperation.GREATER;
    return step != 0
            && countsEachRound
            && !any(body, it -> assigns(it, counter))
            && isFixed(limit, all, operations)
        ? new CountedLoop(counter, step, ahead, limit, strict ? ahead - step : ahead, body)
        : null;
  }

  private static boolean counts(
      JavaStatement statement, int counter, int step, Operations operations) {
    Operation counting = step > 0 ? Operation.SUM_IN_RANGE : Operation.DIFFERENCE_IN_RANGE;
    return statement instanceof JavaStatement.Assign assign
        && isVariable(assign.target(), counter)
        && assign.value() instanceof InvocationExpr call
        && counting.equals(operations.of(call.getMethod()))
        && isVariable(call.getArguments().get(0), counter)
        && call.getArguments().get(1) instanceof ConstantExpr one
        && Integer.valueOf(1).equals(one.getValue());
  }

  private static boolean isFixed(Expr limit, List<JavaStatement> body, Operations operations) {
    if (limit instanceof InvocationExpr call) {
      return Operation.ARRAY_LENGTH.equals(operations.of(call.getMethod()))
          && isFixed(call.getArguments().get(0), body, operations);
    }
    return limit instanceof ConstantExpr
        || (limit instanceof VariableExpr variable
            && !any(body, it -> assigns(it, variable.getIndex())));
  }

  private static boolean assigns(JavaStatement statement, int register) {
    return (statement instanceof JavaStatement.Assign assign
            && isVariable(assign.target(), register))
        || (statement instanceof JavaStatement.Try attempt
            && attempt.catches().stream().anyMatch(it -> isVariable(it.variable(), register)));
  }

  private static boolean isVariable(@Nullable Expr expression, int register) {
    return expression instanceof VariableExpr variable && variable.getIndex() == register;
  }

  /** At any depth. */
  private static boolean any(List<JavaStatement> statements, Predicate<JavaStatement> test) {
    return statements.stream()
        .anyMatch(it -> test.test(it) || blocksOf(it).stream().anyMatch(in -> any(in, test)));
  }

  private static List<List<JavaStatement>> blocksOf(JavaStatement statement) {
    if (statement instanceof JavaStatement.If choice) {
      return List.of(choice.then(), choice.otherwise());
    } else if (statement instanceof JavaStatement.Loop loop) {
      return List.of(loop.body());
    } else if (statement instanceof JavaStatement.Block block) {
      return List.of(block.body());
    } else if (statement instanceof JavaStatement.Try attempt) {
      return List.of(
          attempt.body(), attempt.catches().stream().flatMap(it -> it.body().stream()).toList());
    }
    return List.of();
  }
}
