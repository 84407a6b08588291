package dev.kickturn.classlib.internal.java.util.stream;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.Unboxed;
import dev.kickturn.classlib.internal.streams.LongBuilder;
import dev.kickturn.classlib.internal.streams.LongPipeline;
import dev.kickturn.classlib.internal.streams.Source;
import dev.kickturn.classlib.internal.streams.Sources;
import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** Where streams of longs start. */
@Patch
public interface KLongStream {
  LongStream parallel();

  LongStream sequential();

  static LongStream empty() {
    return LongPipeline.sized(() -> Source.end());
  }

  static LongStream of(long value) {
    return of(new long[] {value});
  }

  static LongStream of(long[] values) {
    return Arrays.stream(values);
  }

  static LongStream range(long from, long to) {
    return LongPipeline.sized(
        Sources.iterate(
            Unboxed.of(from),
            item -> Unboxed.asLong(item) < to,
            item -> Unboxed.of(Unboxed.asLong(item) + 1)));
  }

  static LongStream rangeClosed(long from, long last) {
    return from > last ? empty() : concat(range(from, last), of(last));
  }

  static LongStream iterate(long seed, LongUnaryOperator step) {
    return iterate(seed, value -> true, step);
  }

  static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator step) {
    return new LongPipeline(
        Sources.iterate(
            Unboxed.of(seed),
            item -> goesOn.test(Unboxed.asLong(item)),
            item -> Unboxed.of(step.applyAsLong(Unboxed.asLong(item)))));
  }

  static LongStream generate(LongSupplier make) {
    return new LongPipeline(() -> Unboxed.of(make.getAsLong()));
  }

  static LongStream concat(LongStream first, LongStream second) {
    return ((LongPipeline) first).followedBy(second);
  }

  static LongStream.Builder builder() {
    return new LongBuilder();
  }
}
