package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.structure.Node.Step;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.BinaryOperation;
import org.teavm.ast.ConditionalExpr;
import org.teavm.ast.Expr;
import org.teavm.model.Instruction;
import org.teavm.model.TextLocation;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InitClassInstruction;
import org.teavm.model.instructions.PutFieldInstruction;
import org.teavm.model.instructions.RaiseInstruction;

/** Turns steps, terms and edges into statements and expressions over registers. */
record Translation(FlowGraph graph, Registers registers) {
  List<JavaStatement> steps(Node node) {
    List<JavaStatement> statements = new ArrayList<>();
    for (Step step : node.steps) {
      if (!(step.value() instanceof Term.Local original)
          || (graph.isUsed(step.result()) && registers.of(step.result()) != register(original))) {
        statements.add(statement(step));
      }
    }
    return statements;
  }

  /** The statement of a node that does nothing but return a local, a constant or nothing. */
  JavaStatement.@Nullable Return plainReturn(Node node) {
    return node.steps.size() == 1
            && node.steps.get(0).value().operands().stream()
                .allMatch(it -> it.operands().isEmpty() && it.isPure())
            && statement(node.steps.get(0)) instanceof JavaStatement.Return exit
        ? exit
        : null;
  }

  @Nullable Expr caught(Node handler) {
    return target(handler.caught);
  }

  /** Gives an edge's arguments to its target's parameters, as if all at once. */
  List<JavaStatement> moves(Node.Edge edge) {
    Map<Integer, Integer> sources = new LinkedHashMap<>();
    List<JavaStatement> constants = new ArrayList<>();
    for (int i = 0; i < edge.arguments().size(); i++) {
      int to = registers.of(edge.target().parameters.get(i));
      if (!(edge.arguments().get(i) instanceof Term.Local local)) {
        constants.add(assign(to, expression(edge.arguments().get(i))));
      } else if (register(local) != to) {
        sources.put(to, register(local));
      }
    }
    List<JavaStatement> moves = new ArrayList<>();
    while (!sources.isEmpty()) {
      int first = sources.keySet().iterator().next();
      int to =
          sources.keySet().stream()
              .filter(it -> !sources.containsValue(it))
              .findFirst()
              .orElse(first);
      if (sources.containsValue(to)) {
        moves.add(assign(registers.spare(), Expr.var(to)));
        sources.replaceAll((any, from) -> from == to ? registers.spare() : from);
      }
      moves.add(assign(to, Expr.var(Objects.requireNonNull(sources.remove(to)))));
    }
    moves.addAll(constants);
    return moves;
  }

  Expr expression(Term term) {
    if (term instanceof Term.Local local) {
      return Expr.var(register(local));
    }
    List<Expr> operands = operands(term);
    if (term instanceof Term.Computed computed) {
      return Expressions.of(computed.instruction(), operands);
    }
    return switch (((Term.Logic) term).connective()) {
      case NOT -> Conditions.not(operands.get(0));
      case AND -> Expr.binary(BinaryOperation.AND, null, operands.get(0), operands.get(1));
      case CHOICE -> {
        ConditionalExpr choice = new ConditionalExpr();
        choice.setCondition(operands.get(0));
        choice.setConsequent(operands.get(1));
        choice.setAlternative(operands.get(2));
        yield choice;
      }
    };
  }

  private JavaStatement statement(Step step) {
    Term term = step.value();
    Instruction instruction = term instanceof Term.Computed it ? it.instruction() : null;
    TextLocation line = instruction == null ? null : instruction.getLocation();
    if (instruction instanceof PutFieldInstruction write) {
      List<Expr> operands = operands(term);
      Expr field = Expr.qualify(operands.size() == 2 ? operands.get(0) : null, write.getField());
      return new JavaStatement.Assign(field, operands.get(operands.size() - 1), line);
    } else if (instruction instanceof InitClassInstruction initialise) {
      return new JavaStatement.Initialise(initialise.getClassName(), line);
    } else if (instruction instanceof ExitInstruction) {
      return new JavaStatement.Return(
          term.operands().isEmpty() ? null : operands(term).get(0), line);
    } else if (instruction instanceof RaiseInstruction) {
      return new JavaStatement.Throw(operands(term).get(0), line);
    }
    return new JavaStatement.Assign(target(step.result()), expression(term), line);
  }

  private List<Expr> operands(Term term) {
    return term.operands().stream().map(this::expression).toList();
  }

  private @Nullable Expr target(int variable) {
    return graph.isUsed(variable) ? Expr.var(registers.of(variable)) : null;
  }

  private int register(Term.Local local) {
    return registers.of(local.variable());
  }

  private static JavaStatement assign(int register, Expr value) {
    return new JavaStatement.Assign(Expr.var(register), value, null);
  }
}
