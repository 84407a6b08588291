package dev.kickturn.luau.internal.emit;

import java.util.ArrayDeque;
import java.util.Deque;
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

  private final Locals locals;
  private final Deque<Frame> frames = new ArrayDeque<>();
  private int lastNumber;

  /** Its number breaks out of it, and the next one continues it. A closure has no label. */
  private record Frame(@Nullable Integer label, int number, Set<Integer> leaving) {
    String leave() {
      return label == null ? "return" : "break";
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
  String exit() {
    Set<Integer> leaving = frames.pop().leaving();
    StringBuilder tests = new StringBuilder();
    if (!isInClosure() && leaving.remove(RETURN)) {
      tests.append(" if _j==" + RETURN + " then return " + locals.scratch("_r") + " end");
    }
    Frame outer = frames.peek();
    if (outer != null) {
      if (leaving.remove(outer.number())) {
        tests.append(" if _j==" + outer.number() + " then _j=nil break end");
      }
      if (outer.label() != null && leaving.remove(outer.number() + 1)) {
        tests.append(" if _j==" + (outer.number() + 1) + " then _j=nil continue end");
      }
      if (!leaving.isEmpty()) {
        outer.leaving().addAll(leaving);
        tests.append(" if _j then " + outer.leave() + " end");
      }
    }
    return tests.toString();
  }

  String breakOutOf(int target) {
    Frame frame = find(target);
    return frame.equals(frames.peek()) ? "break" : far(frame.number());
  }

  String continueWith(int target) {
    Frame frame = find(target);
    return frame.equals(frames.peek()) ? "continue" : far(frame.number() + 1);
  }

  /** The value may be empty. */
  String returnWith(String value) {
    if (!isInClosure()) {
      return "return " + value;
    }
    return (value.isEmpty() ? "" : locals.scratch("_r") + "=" + value + " ") + far(RETURN);
  }

  private String far(int number) {
    Frame inner = frames.element();
    inner.leaving().add(number);
    return locals.scratch("_j") + "=" + number + " " + inner.leave();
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
