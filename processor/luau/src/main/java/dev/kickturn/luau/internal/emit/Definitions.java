package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.emit.Symbols.Home;
import dev.kickturn.luau.internal.emit.Symbols.Section;
import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.ir.Place;
import dev.kickturn.luau.internal.ir.Support;
import dev.kickturn.luau.internal.optimise.Optimiser;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Expression.Call;
import dev.kickturn.luau.internal.syntax.Expression.Variable;
import dev.kickturn.luau.internal.syntax.Literals;
import dev.kickturn.luau.internal.syntax.Name;
import dev.kickturn.luau.internal.syntax.Statement;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;

/** Hands out a reference to anything but a class, and sees to it that the thing gets defined. */
final class Definitions {
  static final String RUNTIME = "Kickturn's runtime";

  final Analysis analysis;
  final Optimiser optimiser;
  final Symbols symbols = new Symbols();
  final ClassTable classes;
  private final LuauRuntime runtime = new LuauRuntime();

  private record TemplateFunction(Template template, int arguments, ValueType result) {}

  private record Initialiser(String className) {}

  private record Dispatcher(MethodDescriptor method) {}

  Definitions(Analysis analysis, Optimiser optimiser) {
    this.analysis = analysis;
    this.optimiser = optimiser;
    classes = new ClassTable(this);
  }

  /** A method as a function, whose first parameter is {@code this} unless it is static. */
  Name function(MethodReference reference) {
    MethodReader method = analysis.method(reference);
    String hint = hint(method.getReference());
    Optional<String> template = Support.template(method);
    if (template.isEmpty()) {
      return function(
          method.getReference(),
          hint,
          method.getOwnerName(),
          () -> new MethodWriter(this, method).write());
    }
    int arguments = method.parameterCount() + (method.hasModifier(ElementModifier.STATIC) ? 0 : 1);
    ValueType result = method.getResultType();
    return function(
        new TemplateFunction(Template.forResult(template.get(), result), arguments, result), hint);
  }

  /** One of the runtime's names: a definition in its files, a callback into Java, or a class. */
  Name runtime(String name) {
    MethodReference callback = Support.CALLBACKS.get(name);
    if (callback != null) {
      return function(callback);
    }
    if (runtime.names().contains(name)) {
      Section section = runtime.isFunction(name) ? Section.FUNCTIONS : Section.RUNTIME_VALUES;
      return symbols.symbol(
          name, name, new Home(section, RUNTIME), () -> runtime.value(name, this::runtime));
    }
    return switch (name) {
      case "stringPrototype" -> classes.prototype(String.class.getName());
      case "classPrototype" -> classes.instantiate(Class.class.getName());
      case "arrayPrototype" -> classes.instantiate(ClassTable.ARRAY);
      case "receiveOf" ->
          function(name, name, RUNTIME, () -> functionOf(1, methodOfFirst(Support.RECEIVE)));
      case ErrorTables.LINES, ErrorTables.METHODS, ErrorTables.NULLS -> symbols.symbol(name, name);
      default -> throw new IllegalStateException("The runtime has no " + name);
    };
  }

  /**
   * A template in place if that keeps Java's order of evaluation, or else a call of it. With a
   * boolean result it is a Luau condition.
   *
   * @param hint names the function, if there has to be one
   */
  Template apply(
      Template template,
      ValueType result,
      String hint,
      List<Expression> arguments,
      @Nullable Place place) {
    if (template.evaluatesOnceInOrder(arguments.size())
        || arguments.stream().allMatch(Literals::isSimple)) {
      return template.linked(this::runtime).filled(arguments, place);
    }
    Name function = function(new TemplateFunction(template, arguments.size(), result), hint);
    Expression call = new Call(new Variable(function), arguments, place);
    return result.equals(ValueType.VOID)
        ? new Template(List.of(new Statement.Run(call)))
        : Template.of(result.equals(ValueType.BOOLEAN) ? Template.fill("$0~=0", call) : call);
  }

  /** A template of the compiler's own that evaluates its arguments in order. */
  Expression apply(String template, Expression... arguments) {
    return apply(Template.expression(template), arguments).value();
  }

  Template apply(Template template, Expression... arguments) {
    return template.linked(this::runtime).filled(List.of(arguments), null);
  }

  /** Indexing a string finds nothing under our names, so String's own method is the fallback. */
  Name dispatcher(MethodDescriptor method) {
    return function(
        new Dispatcher(method),
        "call_" + JavaNames.of(method),
        RUNTIME,
        () -> {
          Name ofString = function(new MethodReference(String.class.getName(), method));
          int count = method.parameterCount() + 1;
          Expression target =
              Template.fill("$0 or $1", methodOfFirst(method).value(), new Variable(ofString));
          List<Expression> holes =
              IntStream.range(0, count).<Expression>mapToObj(Expression.Hole::new).toList();
          return functionOf(count, Template.of(new Call(target, holes, null)));
        });
  }

  Name staticField(FieldReference reference) {
    FieldReader field = analysis.field(reference);
    String owner = field.getReference().getClassName();
    return symbols.symbol(
        field.getReference(),
        JavaNames.simple(owner) + "_" + field.getName(),
        new Home(Section.STATIC_FIELDS, owner),
        () -> {
          Expression value =
              field.getInitialValue() != null
                  ? constant(field.getInitialValue())
                  : zero(field.getType());
          return value.equals(Literals.NIL) ? null : value;
        });
  }

  /** Initialises a class unless that has been started: the function's symbol is nil then. */
  List<Statement> initialise(String className, @Nullable Place place) {
    return Template.statements("if $0 then $0() end")
        .filled(List.of(new Variable(initialiser(className))), place)
        .body();
  }

  Expression constant(@Nullable Object value) {
    if (value instanceof String text) {
      return Literals.string(text);
    } else if (value instanceof Long number) {
      return Literals.longValue(number);
    } else if (value instanceof Number number) {
      return Literals.number(number.doubleValue());
    } else if (value instanceof ValueType type) {
      return apply("classObject($0)", classes.namedInfo(type));
    }
    return Literals.NIL;
  }

  static Expression zero(ValueType type) {
    if (type.equals(ValueType.LONG)) {
      return Template.fill("vector.zero");
    }
    return type instanceof ValueType.Object || type instanceof ValueType.Array
        ? Literals.NIL
        : Literals.number(0);
  }

  private Name initialiser(String className) {
    String body =
        analysis.isAuthors(className)
            ? "function() $0=nil local thrown=try($1)"
                + " if thrown then $0=throwClassIsBroken failInitialiser(thrown) end end"
            : "function() $0=nil $1() end";
    return function(
        new Initialiser(className),
        JavaNames.simple(className) + "_firstUse",
        className,
        () ->
            apply(
                body,
                new Variable(initialiser(className)),
                new Variable(function(new MethodReference(className, Analysis.INITIALISER)))));
  }

  private Template methodOfFirst(MethodDescriptor method) {
    return Template.of(new Expression.Field(new Expression.Hole(0), classes.method(method), null));
  }

  private Name function(
      Object key, String hint, String owner, Supplier<@Nullable Expression> value) {
    return symbols.symbol(key, hint, new Home(Section.FUNCTIONS, owner), value);
  }

  private Name function(TemplateFunction key, String hint) {
    Template body =
        key.result().equals(ValueType.BOOLEAN)
            ? Template.of(ExpressionWriter.asValue(key.template().value()))
            : key.template();
    return function(key, hint, RUNTIME, () -> functionOf(key.arguments(), body));
  }

  private Expression functionOf(int parameters, Template body) {
    List<Name> names =
        IntStream.range(0, parameters).<Name>mapToObj(i -> Name.local("p" + (i + 1))).toList();
    Expression[] values = names.stream().map(Variable::new).toArray(Expression[]::new);
    return new Expression.Function(names, false, apply(body, values).body());
  }

  private String hint(MethodReference method) {
    String name = JavaNames.of(method.getDescriptor());
    if (Support.CALLBACKS.containsValue(method)) {
      return name;
    }
    return symbols.shortName(method.getClassName())
        + "_"
        + switch (name) {
          case "<init>" -> "init";
          case "<clinit>" -> "staticInit";
          default -> name;
        };
  }
}
