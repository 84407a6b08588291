package dev.kickturn.luau.internal.random;

import static dev.kickturn.luau.internal.random.Type.BOOLEAN;
import static dev.kickturn.luau.internal.random.Type.INT;
import static dev.kickturn.luau.internal.random.Type.INTS;
import static dev.kickturn.luau.internal.random.Type.NODE;
import static dev.kickturn.luau.internal.random.Type.STRING;

import java.util.List;
import java.util.stream.Collectors;

/** Makes expressions of just the type that is asked for, which hold together anywhere. */
record Expressions(Dice dice, Scope scope, int depth) {
  String of(Type type) {
    if (depth <= 0 || dice.oneIn(6)) {
      return leaf(type);
    }
    Expressions inner = new Expressions(dice, scope, depth - 1 - dice.below(2));
    return dice.below(5) < 3 ? inner.operation(type) : inner.ofAnyType(type);
  }

  /** An assignment, an increment or the like, with no parentheses around it. */
  String assignment(Type type) {
    String place = place(type);
    if (type.isNumber() && dice.oneIn(4)) {
      return dice.oneIn(2) ? place + dice.word("++ --") : dice.word("++ --") + place;
    } else if (type.isWhole() && dice.oneIn(4)) {
      return place + dice.word("<<= >>= >>>= &= |= ^=") + of(dice.oneIn(4) ? Type.LONG : INT);
    } else if (type.isNumber() && dice.oneIn(2)) {
      return place + dice.word("+= += -= *= /= %=") + of(dice.oneIn(3) ? number() : type);
    }
    return place + (type == BOOLEAN ? dice.word("= &= |= ^=") : "=") + of(type);
  }

  String call(Scope.Method method) {
    return method.parameters().stream()
        .map(this::of)
        .collect(Collectors.joining(", ", method.name() + "(", ")"));
  }

  private String leaf(Type type) {
    List<String> locals = scope.names(type, false);
    if (!locals.isEmpty() && !dice.oneIn(3)) {
      return dice.pick(locals);
    }
    return dice.oneIn(3) ? type.field() : type.constant(dice);
  }

  private String place(Type type) {
    List<String> locals = scope.names(type, true);
    return locals.isEmpty() || dice.oneIn(3) ? heapPlace(type) : dice.pick(locals);
  }

  private String heapPlace(Type type) {
    return switch (dice.below(type == INT ? 8 : 4)) {
      case 0 -> type.field();
      case 1, 2 -> of(NODE) + "." + type.field();
      case 3 -> type.field() + "s[" + index() + "]";
      case 4, 5 -> of(INTS) + "[" + index() + "]";
      case 6 -> "grid[" + index() + "][" + index() + "]";
      default -> dice.word("Early Late Heir") + ".value";
    };
  }

  private String index() {
    return dice.oneIn(12) ? of(INT) : dice.oneIn(2) ? dice.word("0 1") : of(INT) + " & 1";
  }

  private String ofAnyType(Type type) {
    List<Scope.Method> methods =
        scope.methods().stream().filter(method -> method.result() == type).toList();
    return switch (dice.below(13)) {
      case 0, 1 -> "(%s ? %s : %s)".formatted(of(BOOLEAN), of(type), of(type));
      case 2, 3, 4 -> "(" + assignment(type) + ")";
      case 5, 6 -> heapPlace(type);
      case 7, 8 -> "Trace.see(" + of(type) + ")";
      case 9 -> depth > 0 ? new Statements(dice, scope, 1).switchExpression(type) : leaf(type);
      default -> methods.isEmpty() ? operation(type) : call(dice.pick(methods));
    };
  }

  private String operation(Type type) {
    return switch (type) {
      case BOOLEAN -> dice.oneIn(8) ? Containers.condition(this) : condition();
      case BYTE, SHORT, CHAR -> cast(type);
      case INT -> dice.oneIn(3) ? intFromObject() : arithmetic(type);
      case LONG, FLOAT, DOUBLE -> arithmetic(type);
      case STRING ->
          "Trace.cut(%s + %s + %s)"
              .formatted(
                  of(STRING),
                  of(dice.pick(List.of(INT, BOOLEAN, Type.CHAR, Type.LONG, STRING))),
                  of(dice.oneIn(2) ? INT : STRING));
      case NODE ->
          dice.oneIn(6)
              ? "((Node) (%s) %s)".formatted(dice.word("Leaf Object Object"), of(NODE))
              : "((Node) new %s(%s))".formatted(dice.word("Node Node Leaf Twig"), of(INT));
      case INTS ->
          switch (dice.below(6)) {
            case 0 -> "(new int[%s %% 3 + 1])".formatted(of(INT));
            case 1 -> "(new int[%s & 1 | 2][%s %% 2 + 2])[1]".formatted(of(INT), of(INT));
            case 2 -> of(INTS) + ".clone()";
            default -> "(new int[] {%s, %s})".formatted(of(INT), of(INT));
          };
    };
  }

  private String arithmetic(Type type) {
    return switch (dice.below(type.isWhole() ? 11 : 8)) {
      case 0, 1 -> cast(type);
      case 2 -> "(" + (type.isWhole() ? dice.word("- ~") : "-") + of(type) + ")";
      case 3 -> binary(of(type), "/ %", dice.oneIn(2) ? type.constant(dice) : of(type));
      case 8 -> binary(of(type), "& | ^", of(type));
      case 9, 10 -> binary(of(type), "<< >> >>>", of(INT));
      default -> binary(of(type), "+ - *", of(type));
    };
  }

  private String intFromObject() {
    return switch (dice.below(12)) {
      case 0 -> of(INTS) + ".length";
      case 1 -> of(STRING) + ".length()";
      case 2 -> of(NODE) + ".get()";
      case 3 -> of(NODE) + ".add(" + of(INT) + ")";
      case 4 -> of(NODE) + ".mix(" + of(INT) + ")";
      case 5 -> dice.word("Early Late Heir") + ".touch(" + of(INT) + ")";
      case 6 -> "new " + dice.word("Early Late Heir") + "(" + of(INT) + ").own";
      case 7 -> lambda() + ".apply(" + of(INT) + ")";
      default -> Containers.number(this);
    };
  }

  private String lambda() {
    if (dice.oneIn(4)) {
      return "((Step) " + dice.pick(List.of("Trace::see", "Late::touch", of(NODE) + "::add")) + ")";
    }
    Scope.Local parameter = new Scope.Local(dice.name("fixed"), INT, false);
    Expressions body = new Expressions(dice, scope.inLambda(INT).with(parameter), depth);
    return "((Step) " + parameter.name() + " -> " + body.of(INT) + ")";
  }

  private String condition() {
    Type compared = number();
    return switch (dice.below(12)) {
      case 0, 1, 2 -> binary(of(BOOLEAN), "&& ||", of(BOOLEAN));
      case 3 -> binary(of(BOOLEAN), "& | ^ == !=", of(BOOLEAN));
      case 4 -> "(!" + of(BOOLEAN) + ")";
      case 5 -> binary(of(NODE), "== !=", dice.oneIn(2) ? "null" : of(NODE));
      case 6 -> binary(of(NODE), "instanceof", dice.word("Node Leaf Twig Step"));
      case 7 -> binary(of(compared), "< <= > >= == !=", "0");
      default -> binary(of(compared), "< <= > >= == !=", of(dice.oneIn(4) ? number() : compared));
    };
  }

  private String cast(Type type) {
    return "((" + type.java + ") " + of(number()) + ")";
  }

  private String binary(String left, String operators, String right) {
    return "(" + left + " " + dice.word(operators) + " " + right + ")";
  }

  private Type number() {
    return dice.pick(Type.NUMBERS);
  }
}
