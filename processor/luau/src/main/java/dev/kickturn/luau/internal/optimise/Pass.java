package dev.kickturn.luau.internal.optimise;

import dev.kickturn.formats.internal.Text;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The passes, in the order in which each first runs. docs/compiler.md says what they do. */
public enum Pass {
  RESOLVE(false),
  HANDLER_VARIABLES(false),
  CHECKED_OPERATIONS(false),
  INLINE(true),
  EXACT_CLASSES(true),
  BOXES(true),
  KNOWN_FACTS(true),
  LOCAL_OBJECTS(true),
  BOOLEAN_JUMPS(true),
  FIELD_LOADS(true),
  LOOP_INVARIANTS(true),
  KNOWN_RANGES(true),
  INLINE_BOXING(true),
  FLOAT_VECTORS(true),
  INT_ARITHMETIC(false),
  ITEM_KEYS(true),
  LUAU_FORMS(false);

  private final boolean optional;

  Pass(boolean optional) {
    this.optional = optional;
  }

  /** Those that only make the output faster or smaller. */
  public static Set<Pass> optional() {
    Set<Pass> passes = EnumSet.allOf(Pass.class);
    passes.removeIf(pass -> !pass.optional);
    return passes;
  }

  /**
   * The optional passes of these names, where {@code all} stands for each.
   *
   * @throws IllegalArgumentException for any other name
   */
  public static Set<Pass> named(List<String> names) {
    Set<Pass> passes = EnumSet.noneOf(Pass.class);
    names.forEach(name -> passes.addAll(name.equals("all") ? optional() : Set.of(named(name))));
    return passes;
  }

  private static Pass named(String name) {
    return Arrays.stream(values())
        .filter(pass -> pass.optional && pass.toString().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "%s is no optional pass. Give \"all\", or some of %s."
                        .formatted(Text.quote(name), optional())));
  }

  /** Returns whether it may have changed anything. */
  boolean run(Body body) {
    return switch (this) {
      case RESOLVE -> Resolver.run(body);
      case HANDLER_VARIABLES -> HandlerVariables.run(body);
      case CHECKED_OPERATIONS -> CheckedOperations.run(body);
      case INLINE -> Inlining.run(body);
      case EXACT_CLASSES -> ExactClasses.run(body);
      case BOXES -> Boxes.run(body);
      case KNOWN_FACTS -> KnownFacts.run(body);
      case LOCAL_OBJECTS -> LocalObjects.run(body);
      case BOOLEAN_JUMPS -> BooleanJumps.run(body);
      case FIELD_LOADS -> FieldLoads.run(body);
      case LOOP_INVARIANTS -> LoopInvariants.run(body);
      case KNOWN_RANGES -> KnownRanges.run(body);
      case INLINE_BOXING -> Inlining.runOnBoxing(body);
      case FLOAT_VECTORS -> FloatVectors.run(body);
      case INT_ARITHMETIC -> IntArithmetic.run(body);
      case ITEM_KEYS -> ItemKeys.run(body);
      case LUAU_FORMS -> LuauForms.run(body);
    };
  }

  /** Its name for people, such as {@code known-facts}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
