package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.Effect;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.ValueType;

/**
 * Something that Luau does in place, and that travels through the passes disguised as a static
 * call, since TeaVM's set of instructions is closed.
 */
public sealed interface Operation {
  Inline NULL_CHECK = new Inline("if not $0 then throwNullPointer() end", Effect.ACTS);

  /** An addition of ints that needs no wrapping. */
  Inline SUM_IN_RANGE = new Inline("$0+$1", Effect.NONE);

  Inline DIFFERENCE_IN_RANGE = new Inline("$0-$1", Effect.NONE);

  Inline ARRAY_LENGTH = new Inline("$0.n", Effect.ACTS);

  Inline INT_DIVIDE = new Inline("intDivide($0,$1)", Effect.ACTS);
  Inline INT_REMAINDER = new Inline("intRemainder($0,$1)", Effect.ACTS);

  Effect effect();

  /** Luau text, with what {@link dev.kickturn.classlib.internal.Luau} says of it. */
  record Inline(String template, Effect effect, boolean replacesNull) implements Operation {
    Inline(String template, Effect effect) {
      this(template, effect, false);
    }
  }

  /** Sets a local that a handler reads. Each method numbers its own. */
  record Store(int cell) implements Operation {
    @Override
    public Effect effect() {
      return Effect.ACTS;
    }
  }

  record Load(int cell) implements Operation {
    @Override
    public Effect effect() {
      return Effect.READS;
    }
  }

  /** A cast that may fail. */
  record Cast(ValueType target) implements Operation {
    @Override
    public Effect effect() {
      return Effect.ACTS;
    }
  }

  /** A new array of the arguments. */
  record ArrayOf(ValueType itemType) implements Operation {
    @Override
    public Effect effect() {
      return Effect.ACTS;
    }
  }

  /** A virtual call whose receiver may be a string, which has no table to find methods in. */
  record Dispatch(MethodDescriptor method) implements Operation {
    @Override
    public Effect effect() {
      return Effect.RUNS_JAVA;
    }
  }
}
