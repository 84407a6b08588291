package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.optimise.Operation;
import dev.kickturn.luau.internal.optimise.Operations;
import dev.kickturn.luau.internal.structure.Node.Step;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** Moves a value that is used once into the next step, where that keeps the order of effects. */
final class Folding {
  /** With the locals, this stays well under a function's 255 registers. */
  private static final int MOST_REGISTERS = 70;

  /** Luau stores the items of a table constructor in batches of this many. */
  private static final int TABLE_BATCH = 16;

  private final FlowGraph graph;
  private final Operations operations;

  Folding(FlowGraph graph, Operations operations) {
    this.graph = graph;
    this.operations = operations;
  }

  void fold(Node node) {
    List<Step> steps = List.copyOf(node.steps);
    node.steps.clear();
    for (Step step : steps) {
      Term value = absorb(node.steps, step.value());
      if (!joinConstructor(node.steps, value)) {
        node.steps.add(new Step(step.result(), value));
      }
    }
    if (node.condition != null) {
      node.condition = absorb(node.steps, node.condition);
    }
  }

  /** Whether Luau has the registers for it. That also bounds its depth. */
  boolean fits(Term term) {
    return registers(term) <= MOST_REGISTERS;
  }

  private Term absorb(List<Step> before, Term term) {
    Term result = term;
    while (!before.isEmpty()) {
      Step last = before.get(before.size() - 1);
      Term filled =
          graph.isTemporary(last.result()) ? fill(result, last, last.value().isPure()) : null;
      if (filled == null || !fits(filled)) {
        break;
      }
      before.remove(before.size() - 1);
      result = filled;
    }
    return result;
  }

  /** A constructor returns its object, so that {@code new} can be one expression. */
  private boolean joinConstructor(List<Step> before, Term value) {
    Step last = before.isEmpty() ? null : before.get(before.size() - 1);
    if (last != null
        && last.value() instanceof Term.Computed made
        && made.instruction() instanceof ConstructInstruction
        && value instanceof Term.Computed computed
        && computed.instruction() instanceof InvokeInstruction call
        && call.getMethod().getName().equals("<init>")
        && value.operands().get(0).equals(new Term.Local(last.result()))) {
      before.set(before.size() - 1, new Step(last.result(), withOperand(value, 0, made)));
      graph.addUses(last.result(), -1);
      return true;
    }
    return false;
  }

  /** The term with a step's value in the place of its variable, or null if it cannot go there. */
  private @Nullable Term fill(Term term, Step step, boolean pure) {
    if (term instanceof Term.Local local) {
      return local.variable() == step.result() ? step.value() : null;
    }
    int eager = term instanceof Term.Logic ? 1 : term.operands().size();
    for (int i = 0; i < eager; i++) {
      Term operand = term.operands().get(i);
      Term filled = fill(operand, step, pure);
      if (filled != null) {
        return operand instanceof Term.Local && wantsLocals(term)
            ? null
            : withOperand(term, i, filled);
      } else if (!pure && !operand.isPure()) {
        return null;
      }
    }
    return null;
  }

  /**
   * A template that names an operand twice is inlined only if its operands are locals. That is
   * faster but longer, so it is arranged for the author's code and not for the library's.
   */
  private boolean wantsLocals(Term term) {
    if (!(term instanceof Term.Computed computed)
        || Place.NOWHERE.equals(computed.instruction().getLocation())) {
      return false;
    }
    Operation operation = operations.of(computed.instruction());
    return operation instanceof Operation.Cast
        || (operation instanceof Operation.Inline inline
            && computed.instruction() instanceof InvokeInstruction call
            && !Template.forResult(inline.template(), call.getMethod().getReturnType())
                .evaluatesOnceInOrder(term.operands().size()));
  }

  private int registers(Term term) {
    boolean table =
        term instanceof Term.Computed computed
            && operations.of(computed.instruction()) instanceof Operation.ArrayOf;
    int needed = 0;
    for (int i = 0; i < term.operands().size(); i++) {
      int held = table ? Math.min(i, TABLE_BATCH) : i;
      needed = Math.max(needed, 2 + held + registers(term.operands().get(i)));
    }
    return needed;
  }

  private static Term withOperand(Term term, int index, Term operand) {
    List<Term> operands = new ArrayList<>(term.operands());
    operands.set(index, operand);
    return term instanceof Term.Logic logic
        ? new Term.Logic(logic.connective(), operands)
        : new Term.Computed(((Term.Computed) term).instruction(), operands);
  }
}
