package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.optimise.Operation;
import dev.kickturn.luau.internal.text.Code;
import dev.kickturn.luau.internal.text.Precedence;
import dev.kickturn.luau.internal.text.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.teavm.ast.BinaryExpr;
import org.teavm.ast.BinaryOperation;
import org.teavm.ast.ConditionalExpr;
import org.teavm.ast.ConstantExpr;
import org.teavm.ast.Expr;
import org.teavm.ast.InstanceOfExpr;
import org.teavm.ast.InvocationExpr;
import org.teavm.ast.InvocationType;
import org.teavm.ast.NewArrayExpr;
import org.teavm.ast.NewExpr;
import org.teavm.ast.NewMultiArrayExpr;
import org.teavm.ast.OperationType;
import org.teavm.ast.PrimitiveCastExpr;
import org.teavm.ast.QualificationExpr;
import org.teavm.ast.UnaryExpr;
import org.teavm.ast.UnaryOperation;
import org.teavm.ast.VariableExpr;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.model.ValueType;

/**
 * Writes expressions. Java's booleans are 0 and 1, and 0 is true in Luau, so each has two forms.
 */
final class ExpressionWriter {
  private static final Map<BinaryOperation, String> COMPARISONS =
      Map.of(
          BinaryOperation.EQUALS, "==",
          BinaryOperation.NOT_EQUALS, "~=",
          BinaryOperation.LESS, "<",
          BinaryOperation.LESS_OR_EQUALS, "<=",
          BinaryOperation.GREATER, ">",
          BinaryOperation.GREATER_OR_EQUALS, ">=");

  private final Definitions definitions;
  private final ClassTable classes;
  private final Locals locals;
  private final IntegerWriter integers;
  private TextLocation statementLine = Place.NOWHERE;

  ExpressionWriter(Definitions definitions, Locals locals) {
    this.definitions = definitions;
    this.locals = locals;
    classes = definitions.classes;
    integers = new IntegerWriter(definitions, this::value);
  }

  static Code asValue(Code condition) {
    return Template.fill("$0 and 1 or 0", condition);
  }

  /** Starts a statement, and returns the mark of its line. */
  String enter(@Nullable TextLocation line) {
    statementLine = line != null ? line : statementLine;
    return definitions.symbols.lineMark(statementLine);
  }

  /** An expression as Java's value. */
  Code value(Expr expression) {
    Code condition = asCondition(expression);
    if (condition != null) {
      return asValue(condition);
    } else if (IntegerWriter.handles(expression)) {
      return integers.write(expression);
    } else if (expression instanceof VariableExpr variable) {
      return locals.variable(variable.getIndex());
    } else if (expression instanceof ConstantExpr constant) {
      return definitions.constant(constant.getValue());
    } else if (expression instanceof InvocationExpr call) {
      return call(call);
    } else if (expression instanceof QualificationExpr field) {
      return field(field);
    } else if (expression instanceof ConditionalExpr choice) {
      return Template.fill(
          "if $0 then $1 else $2",
          condition(choice.getCondition()),
          value(choice.getConsequent()),
          value(choice.getAlternative()));
    } else if (expression instanceof BinaryExpr binary) {
      return definitions.apply(
          NumberTemplates.binary(binary.getOperation(), binary.getType()),
          value(binary.getFirstOperand()),
          value(binary.getSecondOperand()));
    } else if (expression instanceof UnaryExpr negation
        && negation.getOperation() == UnaryOperation.NEGATE) {
      return definitions.apply(
          negation.getType() == OperationType.LONG ? "longNegate($0)" : "-$0",
          value(negation.getOperand()));
    } else if (expression instanceof PrimitiveCastExpr cast) {
      return definitions.apply(
          NumberTemplates.conversion(cast.getSource(), cast.getTarget()), value(cast.getValue()));
    }
    return allocation(expression);
  }

  /** A boolean expression as something that Luau can test. */
  Code condition(Expr expression) {
    Code condition = asCondition(expression);
    return condition != null ? condition : Template.fill("$0~=0", value(expression));
  }

  /** Null if the expression is not a condition in Luau by nature. */
  private @Nullable Code asCondition(Expr expression) {
    if (expression instanceof BinaryExpr binary) {
      return binaryCondition(binary);
    } else if (expression instanceof UnaryExpr unary
        && unary.getOperation() == UnaryOperation.NOT) {
      return negation(unary.getOperand());
    } else if (expression instanceof InstanceOfExpr test) {
      return definitions.apply(
          "$0 and " + classes.test(test.getType()),
          ValueType.BOOLEAN,
          List.of(value(test.getExpr())),
          "");
    } else if (expression instanceof ConditionalExpr choice && isZeroAndOne(choice)) {
      return isConstant(choice.getConsequent(), 1)
          ? condition(choice.getCondition())
          : negation(choice.getCondition());
    } else if (expression instanceof InvocationExpr call && isInlineCondition(call)) {
      return call(call);
    }
    return null;
  }

  private @Nullable Code binaryCondition(BinaryExpr binary) {
    BinaryOperation operation = binary.getOperation();
    Expr left = binary.getFirstOperand();
    Expr right = binary.getSecondOperand();
    if (operation == BinaryOperation.AND || operation == BinaryOperation.OR) {
      return Template.fill(
          operation == BinaryOperation.AND ? "$0 and $1" : "$0 or $1",
          condition(left),
          condition(right));
    }
    String operator = COMPARISONS.get(operation);
    if (operator == null) {
      return null;
    }
    boolean equality =
        operation == BinaryOperation.EQUALS || operation == BinaryOperation.NOT_EQUALS;
    if (equality && isConstant(right, 0) && isCondition(left)) {
      return operation == BinaryOperation.EQUALS ? negation(left) : condition(left);
    }
    if (equality && isConstant(right, 0) && IntegerWriter.isRemainder(left)) {
      return Template.fill("$0" + operator + "0", integers.flooredRemainder((BinaryExpr) left));
    }
    boolean ordersLongs = binary.getType() == OperationType.LONG && !equality;
    return definitions.apply(
        ordersLongs ? "longCompare($0,$1)" + operator + "0" : "$0" + operator + "$1",
        value(left),
        value(right));
  }

  private Code negation(Expr condition) {
    return isCondition(condition)
        ? Template.fill("not $0", condition(condition))
        : Template.fill("$0==0", value(condition));
  }

  private boolean isCondition(Expr expression) {
    return (expression instanceof BinaryExpr binary
            && (COMPARISONS.containsKey(binary.getOperation())
                || binary.getOperation() == BinaryOperation.AND
                || binary.getOperation() == BinaryOperation.OR))
        || (expression instanceof UnaryExpr unary && unary.getOperation() == UnaryOperation.NOT)
        || expression instanceof InstanceOfExpr
        || (expression instanceof ConditionalExpr choice && isZeroAndOne(choice))
        || (expression instanceof InvocationExpr call && isInlineCondition(call));
  }

  private boolean isInlineCondition(InvocationExpr call) {
    return operationOf(call) instanceof Operation.Inline
        && call.getMethod().getReturnType().equals(ValueType.BOOLEAN);
  }

  @Nullable Operation operationOf(InvocationExpr call) {
    return definitions.optimiser.operations().of(call.getMethod());
  }

  /** A call, or a statement if it stands for an operation that has no result. */
  Code call(InvocationExpr call) {
    MethodReference method = call.getMethod();
    List<Code> arguments = new ArrayList<>(call.getArguments().stream().map(this::value).toList());
    String line = lineOf(call);
    Operation operation = operationOf(call);
    if (operation != null) {
      return operation(operation, method.getReturnType(), arguments, line);
    }
    if (call.getType() == InvocationType.DYNAMIC) {
      String receiver = arguments.remove(0).at(Precedence.PREFIX);
      return Definitions.call(
          receiver + " " + line + ":" + classes.method(method.getDescriptor()), arguments);
    }
    return Definitions.call(line + " " + definitions.function(method), arguments);
  }

  private Code operation(Operation operation, ValueType result, List<Code> arguments, String line) {
    if (operation instanceof Operation.Inline inline) {
      return definitions.apply(inline.template(), result, arguments, line);
    } else if (operation instanceof Operation.Cast cast) {
      String template =
          "if not $0 or " + classes.test(cast.target()) + " then $0 else throwClassCast()";
      return definitions.apply(template, ValueType.parse(Object.class), arguments, line);
    } else if (operation instanceof Operation.ArrayOf array) {
      String items =
          arguments.stream()
              .map(Code::text)
              .collect(Collectors.joining(",", "{", ",n=" + arguments.size() + "}"));
      return definitions.apply(
          "asArray($0,$1)", classes.info(array.itemType()), Code.prefix(items));
    }
    return Definitions.call(
        line + " " + definitions.dispatcher(((Operation.Dispatch) operation).method()), arguments);
  }

  Code box(NewBox box) {
    String metatable = classes.metatable(box.field().getClassName());
    return Code.prefix(
        "setmetatable({%s=%s},%s)"
            .formatted(classes.field(box.field()), value(box.value()).text(), metatable));
  }

  private Code field(QualificationExpr field) {
    if (field.getQualified() == null) {
      return Code.prefix(definitions.staticField(field.getField()));
    }
    String object = value(field.getQualified()).at(Precedence.PREFIX);
    return Code.prefix(object + " " + lineOf(field) + "." + classes.field(field.getField()));
  }

  private Code allocation(Expr expression) {
    String line = lineOf(expression);
    if (expression instanceof NewExpr object) {
      return newObject(object.getConstructedClass());
    } else if (expression instanceof NewArrayExpr array) {
      return Definitions.call(
          line + " " + definitions.runtime("newArray"),
          List.of(classes.info(array.getType()), value(array.getLength())));
    } else if (expression instanceof NewMultiArrayExpr array) {
      List<Code> arguments = new ArrayList<>(List.of(classes.info(array.getType())));
      array.getDimensions().forEach(length -> arguments.add(value(length)));
      return Definitions.call(line + " " + definitions.runtime("newArrays"), arguments);
    }
    throw new IllegalStateException(
        "The optimiser left a " + expression.getClass().getSimpleName());
  }

  private Code newObject(String className) {
    return definitions.apply("new($0)", Code.name(classes.instantiate(className)));
  }

  private String lineOf(Expr expression) {
    return definitions.symbols.lineMark(
        expression.getLocation() != null ? expression.getLocation() : statementLine);
  }

  private static boolean isZeroAndOne(ConditionalExpr choice) {
    return (isConstant(choice.getConsequent(), 1) && isConstant(choice.getAlternative(), 0))
        || (isConstant(choice.getConsequent(), 0) && isConstant(choice.getAlternative(), 1));
  }

  private static boolean isConstant(Expr expression, int value) {
    return expression instanceof ConstantExpr constant
        && Integer.valueOf(value).equals(constant.getValue());
  }
}
