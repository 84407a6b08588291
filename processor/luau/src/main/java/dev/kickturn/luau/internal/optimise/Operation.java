package dev.kickturn.luau.internal.optimise;

import dev.kickturn.classlib.internal.java.lang.KClass;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.ValueType;

/**
 * Something that Luau does in place, and that travels through the passes disguised as a static
 * call, since TeaVM's set of instructions is closed.
 */
public sealed interface Operation {
  Inline NULL_CHECK = new Inline("if not $0 then throwNullPointer() end", false);

  /** An addition of ints that cannot overflow. */
  Inline SUM_IN_RANGE = new Inline("$0+$1", true);

  Inline ARRAY_LENGTH = new Inline("$0.n", false);

  /** The one template that may run the author's code and return: it initialises the enum. */
  Inline ENUM_VALUES = new Inline(KClass.VALUES, false);

  /**
   * Luau text, as in {@link dev.kickturn.classlib.internal.Luau}.
   *
   * @param pure whether it may be dropped if its result is not used
   */
  record Inline(String template, boolean pure) implements Operation {}

  /** Sets a local that a handler reads. Each method numbers its own. */
  record Store(int cell) implements Operation {}

  record Load(int cell) implements Operation {}

  /** A cast that may fail. */
  record Cast(ValueType target) implements Operation {}

  /** A new array of the arguments. */
  record ArrayOf(ValueType itemType) implements Operation {}

  /** A virtual call whose receiver may be a string, which has no table to find methods in. */
  record Dispatch(MethodDescriptor method) implements Operation {}
}
