package dev.kickturn.luau.internal.random;

import static dev.kickturn.luau.internal.random.Type.BOOLEAN;
import static dev.kickturn.luau.internal.random.Type.INT;

import java.util.ArrayList;
import java.util.List;

/**
 * Makes statements. Every loop counts with a local that nothing else assigns. Every jump stands in
 * an {@code if}, so that javac finds no unreachable code; {@code if (true)} leaves only the jump.
 */
record Statements(Dice dice, Scope scope, int depth) {
  private static final List<List<String>> CATCHES =
      List.of(
          List.of("Oops", "ArithmeticException", "NullPointerException | ClassCastException"),
          List.of("IndexOutOfBoundsException", "RuntimeException", "Error", "Throwable"));

  private static final List<String> OBJECT_STEPS =
      List.of("A = B", "B = A", "A = new Node(B.get())", "A.add(V)", "B.add(V)", "B.add(A.get())");

  /** Declarations and statements; the locals are printed at the end. */
  String sequence(int count) {
    if (count == 0) {
      return "";
    } else if (!dice.oneIn(4)) {
      return statement() + sequence(count - 1);
    }
    Type type = dice.pick(Type.COMMON);
    boolean fixed = dice.oneIn(4);
    Scope.Local local = new Scope.Local(dice.name(fixed ? "fixed" : "v"), type, !fixed);
    String start =
        fixed || !dice.oneIn(4)
            ? " = " + value(type)
            : ";\nif (%2$s) %1$s = %3$s; else %1$s = %4$s"
                .formatted(local.name(), value(BOOLEAN), value(type), value(type));
    return (type.java + " " + local.name() + start + ";\n")
        + new Statements(dice, scope.with(local), depth).sequence(count - 1)
        + (dice.oneIn(3) ? "" : "Trace.see(" + local.name() + ");\n");
  }

  String switchExpression(Type type) {
    Statements inner = new Statements(dice, scope.inSwitchExpression(type), depth - 1);
    Expressions values = new Expressions(dice, scope, 1);
    return "(switch (%s & 3) {\ncase 0, 2 -> %s;\ncase 1 -> {\n%s%s;\n}\ndefault -> %s;\n})"
        .formatted(
            values.of(INT),
            values.of(type),
            inner.statement(),
            inner.scope.leave() + " " + values.of(type),
            values.of(type));
  }

  private String statement() {
    if (depth <= 0 || dice.oneIn(3)) {
      return simple();
    }
    return switch (dice.below(14)) {
      case 0 -> "if (" + value(BOOLEAN) + ") " + block(scope);
      case 1, 2 -> "if (" + value(BOOLEAN) + ") " + block(scope) + "else " + block(scope);
      case 3, 4, 5 -> loop();
      case 6 -> switchStatement();
      case 7 -> labelledBlock();
      case 8 -> localObjects();
      case 9 -> "synchronized (" + value(Type.NODE) + ") " + block(scope);
      default -> attempt();
    };
  }

  private String simple() {
    Type type = dice.pick(Type.COMMON);
    return switch (dice.below(14)) {
      case 0, 1 -> "Trace.see(" + value(type) + ");\n";
      case 2, 3, 4 -> "if (" + (dice.oneIn(5) ? "true" : value(BOOLEAN)) + ") " + jump() + ";\n";
      case 5 ->
          scope.methods().isEmpty() ? "" : expressions().call(dice.pick(scope.methods())) + ";\n";
      case 6 -> printLocals();
      case 7 -> "Trace.failSometimes();\n";
      case 8 -> Containers.statement(expressions());
      default -> expressions().assignment(type) + ";\n";
    };
  }

  private String jump() {
    if (!scope.exits().isEmpty() && !dice.oneIn(3)) {
      return dice.pick(scope.exits());
    }
    return dice.oneIn(2)
        ? "throw new Oops(" + value(INT) + ")"
        : scope.leave() + " " + value(scope.result());
  }

  private String labelledBlock() {
    String label = dice.name("block");
    return label + ": " + block(scope.withExits("break " + label));
  }

  private String loop() {
    String label = dice.name("loop");
    String counter = dice.name("i");
    String more = dice.oneIn(3) ? " && " + value(BOOLEAN) : "";
    String form =
        switch (dice.below(7)) {
          case 0 -> "int %2$s = 0;\n%1$s: while (%2$s++ < 3%3$s) %4$s";
          case 1 -> "int %2$s = 0;\n%1$s: do %4$swhile (++%2$s < 3%3$s);\n";
          case 2 -> "int %2$s = 3;\n%1$s: for (;;) {\nif (--%2$s < 0) break;\n%4$s}\n";
          case 3 -> "%1$s: for (int %2$s : " + value(Type.INTS) + ") %4$s";
          case 4 ->
              "int %2$sRounds = 0;\n%1$s: for (int %2$s : "
                  + Containers.toLoopOver(dice)
                  + ") {\nif (++%2$sRounds > 4) break;\n%4$s}\n";
          default -> "%1$s: for (int %2$s = 0; %2$s < 3%3$s; %2$s++) %4$s";
        };
    Scope inner =
        scope
            .with(new Scope.Local(counter, INT, false))
            .withExits("break " + label, "continue " + label);
    String body = block(inner);
    return form.replace("%1$s", label)
        .replace("%2$s", counter)
        .replace("%3$s", more)
        .replace("%4$s", body);
  }

  private String switchStatement() {
    boolean strings = dice.oneIn(4);
    List<String> labels =
        new ArrayList<>(
            strings
                ? List.of("case \"Aa\"", "case \"BB\"", "case \"\"", "case \"a\"", "default")
                : List.of("case 0", "case 1", "case 2", "case -1", "case 3, 1000", "default"));
    Scope inner = scope.withExits("break");
    return "switch (%s) {\n%s}\n"
        .formatted(
            strings ? value(Type.STRING) : value(INT) + " % 4",
            dice.times(
                1 + dice.below(4),
                () ->
                    labels.remove(dice.below(labels.size()))
                        + ":\n"
                        + (dice.oneIn(6) ? "" : block(inner))
                        + (dice.oneIn(2) ? "break;\n" : "")));
  }

  /** Objects that nothing else sees, but that may be known by two names. */
  private String localObjects() {
    String first = dice.name("node");
    String second = dice.name("node");
    String step =
        dice.times(
            1 + dice.below(3),
            () ->
                (dice.oneIn(2) ? "if (" + value(BOOLEAN) + ") " : "")
                    + dice.pick(OBJECT_STEPS)
                        .replaceAll("\\bA\\b", first)
                        .replaceAll("\\bB\\b", second)
                        .replace("(V)", "(" + value(INT) + ")")
                    + ";\n");
    String counter = dice.name("i");
    return "Node %s = new Node(%s), %s = new Node(2);\n".formatted(first, value(INT), second)
        + (dice.oneIn(2) ? "" : "for (int %1$s = 0; %1$s < 3; %1$s++) ".formatted(counter))
        + "{\n%s}\nTrace.see(%s.get() * 31 + %s.get());\n".formatted(step, first, second);
  }

  private String attempt() {
    boolean resource = dice.oneIn(6);
    StringBuilder text = new StringBuilder("try ");
    if (resource) {
      text.append("(Node %s = %s) ".formatted(dice.name("open"), value(Type.NODE)));
    }
    text.append(block(scope));
    int clauses = 0;
    for (List<String> types : CATCHES) {
      if (dice.oneIn(2)) {
        clauses++;
        String name = dice.name("e");
        text.append("catch (%s %s) {\n".formatted(dice.pick(types), name))
            .append(dice.oneIn(4) ? "" : "Trace.caught(" + name + ");\n" + printLocals())
            .append(dice.oneIn(2) ? "" : block(scope))
            .append(dice.oneIn(8) ? "if (" + value(BOOLEAN) + ") throw " + name + ";\n" : "")
            .append("}\n");
      }
    }
    if ((clauses == 0 && !resource) || dice.oneIn(4)) {
      text.append("finally ").append(new Statements(dice, scope, Math.min(depth, 2)).block(scope));
    }
    return text.toString();
  }

  private String printLocals() {
    return dice.times(
        Math.min(3, scope.locals().size()),
        () -> "Trace.see(" + dice.pick(scope.locals()).name() + ");\n");
  }

  private String block(Scope inner) {
    int count = dice.oneIn(15) ? 0 : 1 + dice.below(3);
    return "{\n" + new Statements(dice, inner, depth - 1).sequence(count) + "}\n";
  }

  private String value(Type type) {
    return expressions().of(type);
  }

  private Expressions expressions() {
    return new Expressions(dice, scope, dice.below(5));
  }
}
