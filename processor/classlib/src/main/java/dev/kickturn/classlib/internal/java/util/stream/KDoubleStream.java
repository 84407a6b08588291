package dev.kickturn.classlib.internal.java.util.stream;

import dev.kickturn.classlib.internal.Patch;
import dev.kickturn.classlib.internal.collections.Unboxed;
import dev.kickturn.classlib.internal.streams.DoubleBuilder;
import dev.kickturn.classlib.internal.streams.DoublePipeline;
import dev.kickturn.classlib.internal.streams.Source;
import dev.kickturn.classlib.internal.streams.Sources;
import java.util.Arrays;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/** Where streams of doubles start. */
@Patch
public interface KDoubleStream {
  DoubleStream parallel();

  DoubleStream sequential();

  static DoubleStream empty() {
    return DoublePipeline.sized(() -> Source.end());
  }

  static DoubleStream of(double value) {
    return of(new double[] {value});
  }

  static DoubleStream of(double[] values) {
    return Arrays.stream(values);
  }

  static DoubleStream iterate(double seed, DoubleUnaryOperator step) {
    return iterate(seed, value -> true, step);
  }

  static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator step) {
    return new DoublePipeline(
        Sources.iterate(
            Unboxed.of(seed),
            item -> goesOn.test(Unboxed.asDouble(item)),
            item -> Unboxed.of(step.applyAsDouble(Unboxed.asDouble(item)))));
  }

  static DoubleStream generate(DoubleSupplier make) {
    return new DoublePipeline(() -> Unboxed.of(make.getAsDouble()));
  }

  static DoubleStream concat(DoubleStream first, DoubleStream second) {
    return ((DoublePipeline) first).followedBy(second);
  }

  static DoubleStream.Builder builder() {
    return new DoubleBuilder();
  }
}
