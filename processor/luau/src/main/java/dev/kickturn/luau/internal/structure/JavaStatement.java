package dev.kickturn.luau.internal.structure;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.Expr;
import org.teavm.model.TextLocation;

/** A statement of Java's kind: it may jump out of several others at once. */
public sealed interface JavaStatement {
  /** Without a target, the value is computed for its effects. */
  record Assign(@Nullable Expr target, Expr value, @Nullable TextLocation line)
      implements JavaStatement {}

  record Initialise(String className, @Nullable TextLocation line) implements JavaStatement {}

  record If(Expr condition, List<JavaStatement> then, List<JavaStatement> otherwise)
      implements JavaStatement {}

  /** {@code liveAfter} has the registers that may be read once it has been left, in any way. */
  record Loop(int label, @Nullable Expr condition, List<JavaStatement> body, Set<Integer> liveAfter)
      implements JavaStatement {}

  record Block(int label, List<JavaStatement> body) implements JavaStatement {}

  record Try(List<JavaStatement> body, List<Catch> catches) implements JavaStatement {}

  record Catch(String type, @Nullable Expr variable, List<JavaStatement> body) {}

  record Throw(Expr exception, @Nullable TextLocation line) implements JavaStatement {}

  /** Luau allows nothing in a block after one of these. */
  sealed interface Jump extends JavaStatement {}

  record Break(int label) implements Jump {}

  record Continue(int label) implements Jump {}

  record Return(@Nullable Expr value, @Nullable TextLocation line) implements Jump {}
}
