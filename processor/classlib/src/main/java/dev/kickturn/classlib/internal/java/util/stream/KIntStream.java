package dev.kickturn.classlib.internal.java.util.stream;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.Unboxed;
import dev.kickturn.classlib.internal.streams.IntBuilder;
import dev.kickturn.classlib.internal.streams.IntPipeline;
import dev.kickturn.classlib.internal.streams.Source;
import dev.kickturn.classlib.internal.streams.Sources;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Where streams of ints start. */
@Patch
public interface KIntStream {
  IntStream parallel();

  IntStream sequential();

  static IntStream empty() {
    return IntPipeline.sized(() -> Source.end());
  }

  static IntStream of(int value) {
    return of(new int[] {value});
  }

  static IntStream of(int[] values) {
    return Arrays.stream(values);
  }

  static IntStream range(int from, int to) {
    return IntPipeline.sized(Sources.indexed(from, to, index -> Unboxed.of(index)));
  }

  /** One more than the last may not fit an int. */
  static IntStream rangeClosed(int from, int last) {
    return from > last
        ? empty()
        : IntPipeline.sized(
            Sources.iterate(
                Unboxed.of((double) from),
                item -> Unboxed.asDouble(item) <= last,
                item -> Unboxed.of(Unboxed.asDouble(item) + 1)));
  }

  static IntStream iterate(int seed, IntUnaryOperator step) {
    return iterate(seed, value -> true, step);
  }

  static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator step) {
    return new IntPipeline(
        Sources.iterate(
            Unboxed.of(seed),
            item -> goesOn.test(Unboxed.asInt(item)),
            item -> Unboxed.of(step.applyAsInt(Unboxed.asInt(item)))));
  }

  static IntStream generate(IntSupplier make) {
    return new IntPipeline(() -> Unboxed.of(make.getAsInt()));
  }

  static IntStream concat(IntStream first, IntStream second) {
    return ((IntPipeline) first).followedBy(second);
  }

  static IntStream.Builder builder() {
    return new IntBuilder();
  }
}
