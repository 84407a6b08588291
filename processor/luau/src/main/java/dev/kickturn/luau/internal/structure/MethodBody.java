package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.optimise.Operations;
import java.util.List;
import org.teavm.model.Program;

/** Runs this package's steps. */
public final class MethodBody {
  private MethodBody() {}

  /** In the result, variable 0 starts as {@code this}, and the parameters follow. */
  public static List<Statement> of(Program program, int parameters, Operations operations) {
    FlowGraph graph = GraphReader.read(program, operations);
    new Reduction(graph, new Folding(graph, operations)).run();
    Registers registers = new Registers(graph, parameters);
    List<Statement> body =
        new Layout(new Regions(graph), new Translation(graph, registers)).method(graph.nodes());
    dropLastReturn(body);
    return body;
  }

  private static void dropLastReturn(List<Statement> statements) {
    Statement last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    if (last instanceof Statement.Return exit && exit.value() == null) {
      statements.remove(statements.size() - 1);
    } else if (last instanceof Statement.If choice) {
      dropLastReturn(choice.then());
      dropLastReturn(choice.otherwise());
    }
  }
}
