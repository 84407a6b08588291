package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.optimise.Operations;
import java.util.List;
import java.util.Map;
import org.teavm.model.Program;

/**
 * A method as statements. Register 0 starts as {@code this}, and the parameters follow.
 *
 * @param names of the registers that hold something with a name
 */
public record MethodBody(List<JavaStatement> statements, Map<Integer, String> names) {

  /** Runs this package's steps. */
  public static MethodBody of(Program program, int parameters, Operations operations) {
    FlowGraph graph = GraphReader.read(program, operations);
    new Reduction(graph, new Folding(graph, operations)).run();
    Registers registers = new Registers(graph, parameters, new VariableNames(program, operations));
    List<JavaStatement> body =
        new Layout(new Regions(graph), new Translation(graph, registers)).method(graph.nodes());
    dropLastReturn(body);
    return new MethodBody(body, registers.names());
  }

  private static void dropLastReturn(List<JavaStatement> statements) {
    JavaStatement last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    if (last instanceof JavaStatement.Return exit && exit.value() == null) {
      statements.remove(statements.size() - 1);
    } else if (last instanceof JavaStatement.If choice) {
      dropLastReturn(choice.then());
      dropLastReturn(choice.otherwise());
    }
  }
}
