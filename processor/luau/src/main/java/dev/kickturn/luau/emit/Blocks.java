package dev.kickturn.luau.emit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.BlockStatement;
import org.teavm.ast.BreakStatement;
import org.teavm.ast.ConditionalStatement;
import org.teavm.ast.ContinueStatement;
import org.teavm.ast.IdentifiedStatement;
import org.teavm.ast.ReturnStatement;
import org.teavm.ast.SequentialStatement;
import org.teavm.ast.Statement;
import org.teavm.ast.SwitchStatement;
import org.teavm.ast.ThrowStatement;
import org.teavm.ast.TryCatchStatement;
import org.teavm.ast.WhileStatement;

/**
 * Gives every jump its target, and removes labelled blocks that only one break leaves by moving
 * what follows the block to that break. The decompiler nests such a block for each case of a
 * switch, and in Luau a jump pays for each block that it leaves.
 */
final class Blocks {
  private final Map<IdentifiedStatement, Integer> breaks = new HashMap<>();

  private Blocks() {}

  static List<Statement> simplify(Statement body) {
    Blocks blocks = new Blocks();
    List<Statement> statements = new ArrayList<>(List.of(body));
    blocks.resolve(statements, null, null);
    blocks.dissolve(statements, new ReturnStatement());
    return statements;
  }

  static boolean isJump(Statement statement) {
    return statement instanceof BreakStatement
        || statement instanceof ContinueStatement
        || statement instanceof ReturnStatement;
  }

  static List<Statement> flatten(List<Statement> statements) {
    List<Statement> flat = new ArrayList<>();
    for (Statement statement : statements) {
      if (statement instanceof SequentialStatement sequence) {
        flat.addAll(flatten(sequence.getSequence()));
      } else {
        flat.add(statement);
      }
    }
    return flat;
  }

  private void resolve(
      List<Statement> statements,
      @Nullable IdentifiedStatement breakable,
      @Nullable IdentifiedStatement loop) {
    List<Statement> flat = flatten(statements);
    statements.clear();
    statements.addAll(flat);
    for (Statement statement : statements) {
      if (statement instanceof BreakStatement jump) {
        jump.setTarget(jump.getTarget() != null ? jump.getTarget() : breakable);
        breaks.merge(jump.getTarget(), 1, Integer::sum);
      } else if (statement instanceof ContinueStatement jump && jump.getTarget() == null) {
        jump.setTarget(loop);
      }
      WhileStatement innerLoop = statement instanceof WhileStatement it ? it : null;
      boolean takesBreaks = innerLoop != null || statement instanceof SwitchStatement;
      for (List<Statement> part : partsOf(statement)) {
        resolve(
            part,
            takesBreaks ? (IdentifiedStatement) statement : breakable,
            innerLoop != null ? innerLoop : loop);
      }
    }
  }

  /** {@code fallOff} is a jump to where running off the end of the statements leads, if known. */
  private void dissolve(List<Statement> statements, @Nullable Statement fallOff) {
    for (Statement statement : statements) {
      partsOf(statement).forEach(part -> dissolve(part, jumpFromEndOf(statement)));
    }
    for (int i = statements.size() - 1; i >= 0; i--) {
      if (statements.get(i) instanceof BlockStatement block
          && breaks.getOrDefault(block, 0) == 1
          && neverFallsOff(block.getBody())) {
        List<Statement> site = listEndingInBreak(block.getBody(), block);
        List<Statement> rest = statements.subList(i + 1, statements.size());
        if (site != null && (neverFallsOff(rest) || append(fallOff, rest))) {
          site.remove(site.size() - 1);
          site.addAll(rest);
          statements.subList(i, statements.size()).clear();
          statements.addAll(block.getBody());
          return;
        }
      }
    }
  }

  private boolean append(@Nullable Statement jump, List<Statement> statements) {
    if (jump instanceof BreakStatement exit) {
      breaks.merge(exit.getTarget(), 1, Integer::sum);
    }
    return jump != null && statements.add(jump);
  }

  private static @Nullable Statement jumpFromEndOf(Statement statement) {
    if (statement instanceof BlockStatement block) {
      BreakStatement exit = new BreakStatement();
      exit.setTarget(block);
      return exit;
    }
    if (statement instanceof WhileStatement loop) {
      ContinueStatement again = new ContinueStatement();
      again.setTarget(loop);
      return again;
    }
    return null;
  }

  /** Code must not move into a try, and moving it into a loop would only add a frame to leave. */
  private static @Nullable List<Statement> listEndingInBreak(
      List<Statement> statements, BlockStatement target) {
    for (Statement statement : statements) {
      if (statement instanceof BreakStatement jump && target.equals(jump.getTarget())) {
        return statement.equals(statements.get(statements.size() - 1)) ? statements : null;
      }
      if (!(statement instanceof TryCatchStatement || statement instanceof WhileStatement)) {
        for (List<Statement> part : partsOf(statement)) {
          List<Statement> found = listEndingInBreak(part, target);
          if (found != null) {
            return found;
          }
        }
      }
    }
    return null;
  }

  private boolean neverFallsOff(List<Statement> statements) {
    if (statements.isEmpty()) {
      return false;
    }
    Statement last = statements.get(statements.size() - 1);
    if (last instanceof SwitchStatement choice) {
      return !breaks.containsKey(choice) && neverFallsOff(choice.getDefaultClause());
    }
    return isJump(last)
        || last instanceof ThrowStatement
        || (last instanceof ConditionalStatement
            && partsOf(last).stream().allMatch(this::neverFallsOff));
  }

  private static List<List<Statement>> partsOf(Statement statement) {
    if (statement instanceof ConditionalStatement choice) {
      return List.of(choice.getConsequent(), choice.getAlternative());
    } else if (statement instanceof WhileStatement loop) {
      return List.of(loop.getBody());
    } else if (statement instanceof BlockStatement block) {
      return List.of(block.getBody());
    } else if (statement instanceof TryCatchStatement attempt) {
      return List.of(attempt.getProtectedBody(), attempt.getHandler());
    } else if (statement instanceof SwitchStatement choice) {
      List<List<Statement>> parts = new ArrayList<>();
      choice.getClauses().forEach(clause -> parts.add(clause.getBody()));
      parts.add(choice.getDefaultClause());
      return parts;
    }
    return List.of();
  }
}
