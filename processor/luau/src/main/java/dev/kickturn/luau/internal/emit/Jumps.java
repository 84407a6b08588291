package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Literals;
import dev.kickturn.luau.internal.syntax.Statement;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Java's jumps in a language whose {@code break} leaves one loop and which has no {@code goto}. A
 * jump that goes further sets a local to its number, and a test after each frame carries it on. A
 * frame is a loop, also one that only stands for a block, or the closure of a try block.
 */
final class Jumps {
  private static final int RETURN = 0;
  private static final String JUMP = "jump";
  private static final String RESULT = "result";

  private final Locals locals;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private int lastNumber;

  /** Its number breaks out of it, and the next one continues it. A closure has no label. */
  private record Frame(@Nullable Integer label, int number, Set<Integer> leaving) {
    Statement leave() {
      return label == null ? new Statement.Return(List.of()) : new Statement.Break();
    }
  }

  Jumps(Locals locals) {
    this.locals = locals;
  }

  void enterLoop(int label) {
    lastNumber += 2;
    frames.push(new Frame(label, lastNumber, new TreeSet<>()));
  }

  void enterClosure() {
    frames.push(new Frame(null, -1, new TreeSet<>()));
  }

  /** Ends the innermost frame, and returns the tests that must follow it. */
  List<Statement> exit() {
    Set<Integer> leaving = frames.pop().leaving();
    List<Statement> tests = new ArrayList<>();
    if (!isInClosure() && leaving.remove(RETURN)) {
      tests.addAll(fill("if $0==$1 then return $2 end", RETURN, locals.scratch(RESULT)));
    }
    Frame outer = frames.peek();
    if (outer != null) {
      if (leaving.remove(outer.number())) {
        tests.addAll(fill("if $0==$1 then $0=$2 break end", outer.number(), Literals.NIL));
      }
      if (outer.label() != null && leaving.remove(outer.number() + 1)) {
        tests.addAll(fill("if $0==$1 then $0=$2 continue end", outer.number() + 1, Literals.NIL));
      }
      if (!leaving.isEmpty()) {
        outer.leaving().addAll(leaving);
        tests.add(new Statement.If(locals.scratch(JUMP), List.of(outer.leave()), List.of()));
      }
    }
    return tests;
  }

  List<Statement> breakOutOf(int target) {
    Frame frame = find(target);
    return frame.equals(frames.peek()) ? List.of(new Statement.Break()) : far(frame.number());
  }

  List<Statement> continueWith(int target) {
    Frame frame = find(target);
    return frame.equals(frames.peek())
        ? List.of(new Statement.Continue())
        : far(frame.number() + 1);
  }

  List<Statement> returnWith(@Nullable Expression value) {
    if (!isInClosure()) {
      return List.of(new Statement.Return(value == null ? List.of() : List.of(value)));
    }
    List<Statement> statements = new ArrayList<>(far(RETURN));
    if (value != null) {
      statements.add(0, new Statement.Assign(locals.scratch(RESULT), value));
    }
    return statements;
  }

  private List<Statement> far(int number) {
    Frame inner = frames.element();
    inner.leaving().add(number);
    return List.of(
        new Statement.Assign(locals.scratch(JUMP), Literals.number(number)), inner.leave());
  }

  private List<Statement> fill(String template, int number, Expression value) {
    List<Expression> arguments = List.of(locals.scratch(JUMP), Literals.number(number), value);
    return Template.statements(template).filled(arguments, null).body();
  }

  private Frame find(int target) {
    return frames.stream()
        .filter(frame -> Integer.valueOf(target).equals(frame.label()))
        .findFirst()
        .orElseThrow();
  }

  private boolean isInClosure() {
    return frames.stream().anyMatch(frame -> frame.label() == null);
  }
}
