package dev.kickturn.luau.internal.structure;

import dev.kickturn.luau.internal.ir.Instructions;
import dev.kickturn.luau.internal.ir.Simplifier;
import dev.kickturn.luau.internal.optimise.Operation;
import dev.kickturn.luau.internal.optimise.Operations;
import dev.kickturn.luau.internal.structure.Node.Edge;
import dev.kickturn.luau.internal.structure.Node.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.Phi;
import org.teavm.model.Program;
import org.teavm.model.TryCatchBlock;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryBranchingInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BranchingCondition;
import org.teavm.model.instructions.BranchingInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.JumpInstruction;
import org.teavm.model.instructions.NumericOperandType;
import org.teavm.model.instructions.SwitchInstruction;
import org.teavm.model.instructions.SwitchTableEntry;

/** Makes a node of each block. Constants move to their uses, and switches become branches. */
final class GraphReader {
  /** A switch with more cases than this is a binary search. */
  private static final int MOST_CASES_IN_A_ROW = 8;

  private final Operations operations;
  private final FlowGraph graph;
  private final @Nullable Instruction[] definitions;
  private final Map<BasicBlock, Node> nodes = new HashMap<>();
  private final Map<Integer, Integer> cells = new HashMap<>();

  private GraphReader(Program program, Operations operations) {
    this.operations = operations;
    graph = new FlowGraph(program.variableCount());
    definitions = Instructions.definitions(program);
  }

  static FlowGraph read(Program program, Operations operations) {
    GraphReader reader = new GraphReader(program, operations);
    program.getBasicBlocks().forEach(reader::read);
    reader.graph.entry.jump(new Edge(reader.node(program.basicBlockAt(0)), List.of()));
    reader.graph.survey();
    return reader.graph;
  }

  private void read(BasicBlock block) {
    Node node = node(block);
    block.getPhis().forEach(phi -> node.parameters.add(phi.getReceiver().getIndex()));
    for (TryCatchBlock clause : block.getTryCatchBlocks()) {
      String type =
          Objects.requireNonNullElse(clause.getExceptionType(), Throwable.class.getName());
      node.handlers.add(new Node.Handler(type, node(clause.getHandler())));
    }
    node.caught = index(block.getExceptionVariable());
    for (Instruction instruction : block) {
      if (instruction instanceof JumpInstruction jump) {
        node.jump(edge(block, jump.getTarget()));
      } else if (instruction instanceof BranchingInstruction it) {
        node.branch(term(it), edge(block, it.getConsequent()), edge(block, it.getAlternative()));
      } else if (instruction instanceof BinaryBranchingInstruction it) {
        node.branch(term(it), edge(block, it.getConsequent()), edge(block, it.getAlternative()));
      } else if (instruction instanceof SwitchInstruction choice) {
        List<SwitchTableEntry> cases = new ArrayList<>(choice.getEntries());
        cases.removeIf(entry -> entry.getTarget().equals(choice.getDefaultTarget()));
        cases.sort(Comparator.comparing(SwitchTableEntry::getCondition));
        node.jump(search(choice, cases));
      } else if (!Simplifier.isConstant(instruction)) {
        node.steps.add(step(instruction));
      }
    }
  }

  private Step step(Instruction instruction) {
    Operation operation = operations.of(instruction);
    int result = index(Instructions.result(instruction));
    if (operation instanceof Operation.Store store) {
      return new Step(cell(store.cell()), term(instruction).operands().get(0));
    } else if (operation instanceof Operation.Load load) {
      return new Step(result, new Term.Local(cell(load.cell())));
    }
    return new Step(
        result,
        instruction instanceof AssignInstruction copy
            ? value(copy.getAssignee())
            : term(instruction));
  }

  private Edge search(SwitchInstruction choice, List<SwitchTableEntry> cases) {
    BasicBlock block = choice.getBasicBlock();
    if (cases.isEmpty()) {
      return edge(block, choice.getDefaultTarget());
    }
    Node test = new Node();
    test.handlers.addAll(node(block).handlers);
    if (cases.size() > MOST_CASES_IN_A_ROW) {
      int middle = cases.size() / 2;
      test.branch(
          compare(choice, BranchingCondition.LESS, cases.get(middle)),
          search(choice, cases.subList(0, middle)),
          search(choice, cases.subList(middle, cases.size())));
    } else {
      // Cases that share their code go side by side, so that their tests can become one.
      List<SwitchTableEntry> row = new ArrayList<>(cases);
      row.sort(Comparator.comparing(entry -> entry.getTarget().getIndex()));
      SwitchTableEntry first = row.remove(0);
      test.branch(
          compare(choice, BranchingCondition.EQUAL, first),
          edge(block, first.getTarget()),
          search(choice, row));
    }
    return new Edge(test, List.of());
  }

  private Term compare(
      SwitchInstruction choice, BranchingCondition relation, SwitchTableEntry entry) {
    IntegerConstantInstruction key = new IntegerConstantInstruction();
    key.setConstant(entry.getCondition());
    Instruction comparison =
        new BinaryInstruction(BinaryOperation.COMPARE_LESS, NumericOperandType.INT);
    return Term.of(
        new BranchingInstruction(relation),
        Term.of(comparison, value(choice.getCondition()), Term.of(key)));
  }

  private Edge edge(BasicBlock from, BasicBlock to) {
    return new Edge(node(to), to.getPhis().stream().map(phi -> argument(from, phi)).toList());
  }

  private Term argument(BasicBlock from, Phi phi) {
    return phi.getIncomings().stream()
        .filter(incoming -> incoming.getSource().equals(from))
        .map(incoming -> value(incoming.getValue()))
        .findFirst()
        .orElseThrow();
  }

  private Term term(Instruction instruction) {
    List<Variable> operands = new ArrayList<>();
    if (instruction instanceof InvokeInstruction call && call.getInstance() != null) {
      operands.add(call.getInstance());
      operands.addAll(call.getArguments());
    } else {
      operands.addAll(Instructions.uses(instruction));
    }
    return new Term.Computed(instruction, operands.stream().map(this::value).toList());
  }

  private Term value(Variable variable) {
    Instruction definition = definitions[variable.getIndex()];
    return definition != null && Simplifier.isConstant(definition)
        ? Term.of(definition)
        : new Term.Local(variable.getIndex());
  }

  private Node node(BasicBlock block) {
    return nodes.computeIfAbsent(block, added -> new Node());
  }

  private int cell(int number) {
    return cells.computeIfAbsent(number, added -> graph.newCell());
  }

  private static int index(@Nullable Variable variable) {
    return variable == null ? Node.NONE : variable.getIndex();
  }
}
