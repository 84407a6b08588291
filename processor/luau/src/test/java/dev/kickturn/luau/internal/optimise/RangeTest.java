package dev.kickturn.luau.internal.optimise;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.teavm.model.instructions.BinaryOperation;

class RangeTest {
  private static final int[] EDGES = {
    Integer.MIN_VALUE, -65536, -33, -2, -1, 0, 1, 5, 31, 32, 46341, 1 << 30, Integer.MAX_VALUE
  };

  /** The range from one edge to another, with the edges in it. */
  private record Span(Range range, int first, int last) {}

  @ParameterizedTest
  @EnumSource
  void theRangeOfAnOperationHoldsWhatJavaGives(BinaryOperation operation) {
    boolean divides = operation == BinaryOperation.DIVIDE || operation == BinaryOperation.MODULO;
    List<String> outside = new ArrayList<>();
    List<Span> spans = spans();
    for (Span left : spans) {
      for (Span right : spans) {
        Range result = left.range().apply(operation, right.range());
        for (int a = left.first(); a <= left.last(); a++) {
          for (int b = right.first(); b <= right.last(); b++) {
            if (!(divides && EDGES[b] == 0) && !result.holds(java(operation, EDGES[a], EDGES[b]))) {
              outside.add(EDGES[a] + " and " + EDGES[b] + " of " + left + " and " + right);
            }
          }
        }
      }
    }

    assertThat(outside).isEmpty();
  }

  private static List<Span> spans() {
    List<Span> spans = new ArrayList<>();
    for (int first = 0; first < EDGES.length; first++) {
      for (int last = first; last < EDGES.length; last++) {
        spans.add(new Span(new Range(EDGES[first], EDGES[last]), first, last));
      }
    }
    return spans;
  }

  private static int java(BinaryOperation operation, int a, int b) {
    return switch (operation) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case MODULO -> a % b;
      case AND -> a & b;
      case OR -> a | b;
      case XOR -> a ^ b;
      case SHIFT_LEFT -> a << b;
      case SHIFT_RIGHT -> a >> b;
      case SHIFT_RIGHT_UNSIGNED -> a >>> b;
      case COMPARE_LESS, COMPARE_GREATER -> Integer.compare(a, b);
    };
  }
}
