package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.emit.Symbols.Section;
import dev.kickturn.luau.internal.ir.Support;
import dev.kickturn.luau.internal.optimise.Optimiser;
import dev.kickturn.luau.internal.text.Code;
import dev.kickturn.luau.internal.text.Literals;
import dev.kickturn.luau.internal.text.Precedence;
import dev.kickturn.luau.internal.text.Template;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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

  private record TemplateFunction(String template, int arguments, ValueType result) {}

  private record Initialiser(String className) {}

  private record Dispatcher(MethodDescriptor method) {}

  Definitions(Analysis analysis, Optimiser optimiser) {
    this.analysis = analysis;
    this.optimiser = optimiser;
    classes = new ClassTable(this);
  }

  /** A method as a function, whose first parameter is {@code this} unless it is static. */
  String function(MethodReference reference) {
    MethodReader method = analysis.method(reference);
    Optional<String> template = Support.template(method);
    if (template.isPresent()) {
      int arguments =
          method.parameterCount() + (method.hasModifier(ElementModifier.STATIC) ? 0 : 1);
      return function(new TemplateFunction(template.get(), arguments, method.getResultType()));
    }
    return function(
        method.getReference(), method.getOwnerName(), () -> new MethodWriter(this, method).write());
  }

  /** A function of the compiler's making, given as its text from the parameter list on. */
  String function(Object key, String owner, Supplier<String> text) {
    return symbols.symbol(key, Section.FUNCTIONS, owner, name -> "function " + name + text.get());
  }

  /** One of the runtime's names: a definition in its files, a callback into Java, or a class. */
  String runtime(String name) {
    MethodReference callback = Support.CALLBACKS.get(name);
    if (callback != null) {
      return function(callback);
    }
    if (runtime.defines(name)) {
      Section section = runtime.isFunction(name) ? Section.FUNCTIONS : Section.RUNTIME_VALUES;
      return symbols.symbol(
          name, section, RUNTIME, token -> runtime.definition(name, this::runtime));
    }
    return switch (name) {
      case "stringPrototype" -> classes.prototype(String.class.getName());
      case "classPrototype" -> classes.instantiate(Class.class.getName());
      case "arrayPrototype" -> classes.instantiate(ClassTable.ARRAY);
      case "receiveOf" ->
          function(name, RUNTIME, () -> "(a) return a." + classes.method(Support.RECEIVE) + " end");
      case Assembler.LINES, Assembler.FILES -> symbols.symbol(name);
      default -> throw new IllegalStateException("The runtime has no " + name);
    };
  }

  /**
   * A template in place if that keeps Java's order of evaluation, or else a call of it. With a
   * boolean result it is a Luau condition.
   */
  Code apply(String text, ValueType result, List<Code> arguments, String lineMark) {
    Template template = Template.of(text);
    if (template.evaluatesOnceInOrder(arguments.size())
        || arguments.stream().allMatch(Code::simple)) {
      return template.fill(arguments, this::runtime, lineMark);
    }
    Code call =
        call(
            lineMark + " " + function(new TemplateFunction(text, arguments.size(), result)),
            arguments);
    return result.equals(ValueType.BOOLEAN) ? Template.fill("$0~=0", call) : call;
  }

  /** A template of the compiler's own that evaluates its arguments in order. */
  Code apply(String template, Code... arguments) {
    return Template.of(template).fill(List.of(arguments), this::runtime, "");
  }

  static Code call(String function, List<Code> arguments) {
    return Code.prefix(
        function + arguments.stream().map(Code::text).collect(Collectors.joining(",", "(", ")")));
  }

  /** Indexing a string finds nothing under our names, so String's own method is the fallback. */
  String dispatcher(MethodDescriptor method) {
    return function(
        new Dispatcher(method),
        RUNTIME,
        () -> {
          String parameters = Locals.parameterList(method.parameterCount() + 1);
          String ofString = function(new MethodReference(String.class.getName(), method));
          return "%1$s return(a.%2$s or %3$s)%1$s end"
              .formatted(parameters, classes.method(method), ofString);
        });
  }

  String staticField(FieldReference reference) {
    FieldReader field = analysis.field(reference);
    return symbols.symbol(
        field.getReference(),
        Section.STATIC_FIELDS,
        field.getReference().getClassName(),
        name -> {
          Code value =
              field.getInitialValue() != null
                  ? constant(field.getInitialValue())
                  : zero(field.getType());
          return value.equals(Literals.NIL) ? "" : name + "=" + value.text();
        });
  }

  /** A statement that initialises a class unless that has been started: its symbol is nil then. */
  String initialise(String className, String lineMark) {
    Initialiser key = new Initialiser(className);
    String initialiser =
        function(key, className, () -> initialiser(symbols.symbol(key), className));
    return "if %1$s then %2$s %1$s() end".formatted(initialiser, lineMark);
  }

  Code constant(@Nullable Object value) {
    if (value instanceof String text) {
      return Literals.string(text);
    } else if (value instanceof Long number) {
      return Literals.longValue(number);
    } else if (value instanceof Number number) {
      return Literals.number(number.doubleValue());
    } else if (value instanceof ValueType type) {
      return new Code(
          apply("classObject($0)", classes.namedInfo(type)).text(), Precedence.PREFIX, true);
    }
    return Literals.NIL;
  }

  static Code zero(ValueType type) {
    if (type.equals(ValueType.LONG)) {
      return Code.name("vector.zero");
    }
    return type instanceof ValueType.Object || type instanceof ValueType.Array
        ? Literals.NIL
        : Literals.number(0);
  }

  private String initialiser(String self, String className) {
    String body = function(new MethodReference(className, Analysis.INITIALISER));
    if (!analysis.isAuthors(className)) {
      return "() %s=nil %s() end".formatted(self, body);
    }
    return "() %1$s=nil local a=%2$s(%3$s) if a then %1$s=%4$s %5$s(a) end end"
        .formatted(
            self, runtime("try"), body, runtime("throwClassIsBroken"), runtime("failInitialiser"));
  }

  private String function(TemplateFunction key) {
    return function(
        key,
        RUNTIME,
        () -> {
          Code body =
              Template.of(key.template())
                  .fill(Locals.parameters(key.arguments()), this::runtime, "");
          Code value =
              key.result().equals(ValueType.BOOLEAN) ? ExpressionWriter.asValue(body) : body;
          return Locals.parameterList(key.arguments())
              + (key.result().equals(ValueType.VOID) ? " " : " return ")
              + value.text()
              + " end";
        });
  }
}
