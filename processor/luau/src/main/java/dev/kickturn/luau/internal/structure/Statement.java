package dev.kickturn.luau.internal.structure;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.Expr;
import org.teavm.model.TextLocation;

/** A statement of Java's kind: it may jump out of several others at once. */
public sealed interface Statement {
  /** Without a target, the value is computed for its effects. */
  record Assign(@Nullable Expr target, Expr value, @Nullable TextLocation line)
      implements Statement {}

  record Initialise(String className, @Nullable TextLocation line) implements Statement {}

  record If(Expr condition, List<Statement> then, List<Statement> otherwise) implements Statement {}

  /** {@code liveAfter} has the registers that may be read once it has been left, in any way. */
  record Loop(int label, @Nullable Expr condition, List<Statement> body, Set<Integer> liveAfter)
      implements Statement {}

  record Block(int label, List<Statement> body) implements Statement {}

  record Try(List<Statement> body, List<Catch> catches) implements Statement {}

  record Catch(String type, @Nullable Expr variable, List<Statement> body) {}

  record Throw(Expr exception, @Nullable TextLocation line) implements Statement {}

  /** Luau allows nothing in a block after one of these. */
  sealed interface Jump extends Statement {}

  record Break(int label) implements Jump {}

  record Continue(int label) implements Jump {}

  record Return(@Nullable Expr value, @Nullable TextLocation line) implements Jump {}
}
