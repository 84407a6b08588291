package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.optimise.Operation;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Expression.Call;
import dev.kickturn.luau.internal.syntax.Expression.Item;
import dev.kickturn.luau.internal.syntax.Expression.Variable;
import dev.kickturn.luau.internal.syntax.Literals;
import dev.kickturn.luau.internal.syntax.Name;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
  private @Nullable Place statementPlace;

  ExpressionWriter(Definitions definitions, Locals locals) {
    this.definitions = definitions;
    this.locals = locals;
    classes = definitions.classes;
  }

  static Expression asValue(Expression condition) {
    return Template.fill("$0 and 1 or 0", condition);
  }

  /** Starts a statement, and returns its place. */
  @Nullable Place enter(@Nullable TextLocation line) {
    statementPlace = placeOf(line);
    return statementPlace;
  }

  /** An expression as Java's value. */
  Expression value(Expr expression) {
    Expression condition = asCondition(expression);
    if (condition != null) {
      return asValue(condition);
    } else if (expression instanceof VariableExpr variable) {
      return locals.variable(variable.getIndex());
    } else if (expression instanceof ConstantExpr constant) {
      return definitions.constant(constant.getValue());
    } else if (expression instanceof InvocationExpr call) {
      return call(call).value();
    } else if (expression instanceof QualificationExpr field) {
      return field(field, placeOf(field.getLocation()));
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
  Expression condition(Expr expression) {
    Expression condition = asCondition(expression);
    return condition != null ? condition : Template.fill("$0~=0", value(expression));
  }

  /** Null if the expression is not a condition in Luau by nature. */
  private @Nullable Expression asCondition(Expr expression) {
    if (expression instanceof BinaryExpr binary) {
      return binaryCondition(binary);
    } else if (expression instanceof UnaryExpr unary
        && unary.getOperation() == UnaryOperation.NOT) {
      return negation(unary.getOperand());
    } else if (expression instanceof InstanceOfExpr test) {
      Expression hole = new Expression.Hole(0);
      Template body =
          Template.of(Template.fill("$0 and $1", hole, classes.test(test.getType(), hole)));
      String hint = "is" + simpleName(test.getType());
      return definitions
          .apply(body, ValueType.BOOLEAN, hint, List.of(value(test.getExpr())), null)
          .value();
    } else if (expression instanceof ConditionalExpr choice && isZeroAndOne(choice)) {
      return isConstant(choice.getConsequent(), 1)
          ? condition(choice.getCondition())
          : negation(choice.getCondition());
    } else if (expression instanceof InvocationExpr call && isInlineCondition(call)) {
      return call(call).value();
    }
    return null;
  }

  private @Nullable Expression binaryCondition(BinaryExpr binary) {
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
    boolean ordersLongs = binary.getType() == OperationType.LONG && !equality;
    return definitions.apply(
        ordersLongs ? "longCompare($0,$1)" + operator + "0" : "$0" + operator + "$1",
        value(left),
        value(right));
  }

  private Expression negation(Expr condition) {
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

  /** A call, or statements if it stands for a template that has no result. */
  Template call(InvocationExpr call) {
    MethodReference method = call.getMethod();
    List<Expression> arguments = call.getArguments().stream().map(this::value).toList();
    Place place = placeOf(call.getLocation());
    Operation operation = operationOf(call);
    if (operation != null) {
      return operation(operation, method.getReturnType(), arguments, place);
    }
    return Template.of(
        call.getType() == InvocationType.DYNAMIC
            ? new Expression.MethodCall(
                arguments.get(0),
                classes.method(method.getDescriptor()),
                arguments.subList(1, arguments.size()),
                place)
            : new Call(new Variable(definitions.function(method)), arguments, place));
  }

  private Template operation(
      Operation operation, ValueType result, List<Expression> arguments, @Nullable Place place) {
    if (operation.equals(Operation.NULL_CHECK) && place != null && place.suspect() != null) {
      return definitions.apply(
          Template.statements("if not $0 then throwNullPointer($1) end"),
          result,
          "checkNull",
          List.of(arguments.get(0), Literals.string(place.suspect())),
          place);
    } else if (operation instanceof Operation.Inline inline) {
      Template template = Template.forResult(inline.template(), result);
      return definitions.apply(template, result, "operation", arguments, place);
    } else if (operation instanceof Operation.Cast cast) {
      Expression hole = new Expression.Hole(0);
      Expression body =
          Template.fill(
              "if not $0 or $1 then $0 else throwClassCast()",
              hole,
              classes.test(cast.target(), hole));
      String hint = "as" + simpleName(cast.target());
      return definitions.apply(Template.of(body), cast.target(), hint, arguments, place);
    } else if (operation instanceof Operation.ArrayOf array) {
      List<Item> items = new ArrayList<>(arguments.stream().map(Item::of).toList());
      items.add(Item.named("n", Literals.number(arguments.size())));
      return Template.of(
          definitions.apply(
              "asArray($0,$1)", classes.info(array.itemType()), new Expression.Table(items)));
    }
    Name dispatcher = definitions.dispatcher(((Operation.Dispatch) operation).method());
    return Template.of(new Call(new Variable(dispatcher), arguments, place));
  }

  Expression box(NewBox box) {
    Item field = Item.named(classes.field(box.field()), value(box.value()));
    return Template.fill(
        "setmetatable($0,$1)",
        new Expression.Table(List.of(field)),
        new Variable(classes.metatable(box.field().getClassName())));
  }

  Expression field(QualificationExpr field, @Nullable Place place) {
    return field.getQualified() == null
        ? new Variable(definitions.staticField(field.getField()))
        : new Expression.Field(value(field.getQualified()), classes.field(field.getField()), place);
  }

  private Expression allocation(Expr expression) {
    if (expression instanceof NewExpr object) {
      Name prototype = classes.instantiate(object.getConstructedClass());
      return definitions.apply("new($0)", new Variable(prototype));
    } else if (expression instanceof NewArrayExpr array) {
      return newArray("newArray", array, array.getType(), List.of(array.getLength()));
    } else if (expression instanceof NewMultiArrayExpr array) {
      return newArray("newArrays", array, array.getType(), array.getDimensions());
    }
    throw new IllegalStateException(
        "The optimiser left a " + expression.getClass().getSimpleName());
  }

  private Expression newArray(String function, Expr array, ValueType type, List<Expr> lengths) {
    List<Expression> arguments = new ArrayList<>(List.of(classes.info(type)));
    lengths.forEach(length -> arguments.add(value(length)));
    return new Call(
        new Variable(definitions.runtime(function)), arguments, placeOf(array.getLocation()));
  }

  private @Nullable Place placeOf(@Nullable TextLocation line) {
    if (line == null) {
      return statementPlace == null ? null : statementPlace.line();
    }
    return line instanceof Place place ? place : null;
  }

  private static String simpleName(ValueType type) {
    return type instanceof ValueType.Object it ? JavaNames.simple(it.getClassName()) : "Array";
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
