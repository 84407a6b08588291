package dev.kickturn.luau.internal.emit;

import dev.kickturn.formats.internal.calls.CallShape;
import dev.kickturn.formats.internal.calls.Shape;
import dev.kickturn.internal.calls.Game;
import dev.kickturn.internal.calls.Option;
import dev.kickturn.luau.internal.analysis.GameClasses;
import dev.kickturn.luau.internal.analysis.Support;
import dev.kickturn.luau.internal.text.Code;
import dev.kickturn.luau.internal.text.Literals;
import dev.kickturn.luau.internal.text.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes each of the game's calls from its declaration. All values are converted here. */
final class GameGlue {
  private final Definitions definitions;

  private record Reader(Class<?> type) {}

  private record Writer(Class<?> type) {}

  GameGlue(Definitions definitions) {
    this.definitions = definitions;
  }

  /** The function from its parameter list on. */
  String function(CallShape call) {
    List<Code> parameters = Locals.parameters(call.arguments().size() + 1);
    List<Code> arguments = new ArrayList<>();
    if (call.event()) {
      arguments.add(Literals.string(call.name()));
    }
    StringJoiner options = new StringJoiner(",", "{", "}").setEmptyValue("");
    for (int i = 0; i < call.arguments().size(); i++) {
      Option option = call.arguments().get(i).option();
      Code value = toGame(call.arguments().get(i).shape(), parameters.get(i + 1));
      if (option == null) {
        arguments.add(value);
      } else {
        options.add(option.name() + "=" + value.text());
      }
    }
    if (options.length() > 0) {
      arguments.add(Code.prefix(options.toString()));
    }
    Code result = Definitions.call(callee(call), arguments);
    return Locals.parameterList(parameters.size())
        + (call.result() == Shape.Simple.NOTHING ? " " : " return ")
        + toJava(call.result(), result).text()
        + " end";
  }

  private String callee(CallShape call) {
    if (!call.method().getDeclaringClass().isAssignableFrom(Game.class)) {
      return "a.handle:" + call.name();
    }
    String function = "reskate." + (call.event() ? "on" : call.name());
    return call.inOlderGames()
        ? function
        : definitions
            .apply("(" + function + " or throwMissingCall($0))", Literals.string(call.name()))
            .text();
  }

  private Code toGame(Shape shape, Code value) {
    if (shape instanceof Shape.Simple simple) {
      return simple == Shape.Simple.BOOLEAN
          ? Template.fill("$0~=0", value)
          : Support.writerOf(simple).map(name -> definitions.callback(name, value)).orElse(value);
    }
    if (shape instanceof Shape.Table table) {
      String writer =
          definitions.function(new Writer(table.type()), Definitions.RUNTIME, () -> writer(table));
      return Definitions.call(writer, List.of(value));
    }
    if (shape instanceof Shape.Callback callback) {
      return handler(callback, value);
    }
    throw new IllegalArgumentException("Only the game makes a " + shape);
  }

  private Code toJava(Shape shape, Code value) {
    if (shape instanceof Shape.Simple simple) {
      return simpleToJava(simple, value);
    }
    if (shape instanceof Shape.Table table) {
      String reader =
          definitions.function(new Reader(table.type()), Definitions.RUNTIME, () -> reader(table));
      return Definitions.call(reader, List.of(value));
    }
    if (shape instanceof Shape.Handle handle) {
      String prototype =
          definitions.classes.instantiate(GameClasses.implementationOf(handle.type()));
      return definitions.apply("wrapHandle(" + prototype + ",$0)", value);
    }
    throw new IllegalArgumentException("Only a plugin makes a " + shape);
  }

  private Code simpleToJava(Shape.Simple shape, Code value) {
    if (shape == Shape.Simple.BOOLEAN) {
      return ExpressionWriter.asValue(value);
    }
    if (shape == Shape.Simple.INTEGER || shape == Shape.Simple.NUMBER) {
      return Template.fill("$0 or 0", value);
    }
    return Support.readerOf(shape).map(name -> definitions.callback(name, value)).orElse(value);
  }

  private Code handler(Shape.Callback callback, Code handler) {
    List<String> names = new ArrayList<>();
    List<Code> arguments = new ArrayList<>();
    for (Shape parameter : callback.parameters()) {
      names.add("_" + names.size());
      arguments.add(toJava(parameter, Code.name(names.get(names.size() - 1))));
    }
    String method = definitions.classes.method(GameClasses.descriptor(callback.method()));
    arguments.addAll(0, List.of(Code.name("_m"), definitions.apply("toException"), handler));
    // The method is looked up once, and not on each tick.
    return Code.prefix(
        "%1$s and(function(_m) return function(%3$s) local _o,_e=%4$s if not _o then %5$s(_e) end end end)(%1$s.%2$s)"
            .formatted(
                handler.text(),
                method,
                String.join(",", names),
                Definitions.call("xpcall", arguments).text(),
                definitions.runtime("raiseInGame")));
  }

  private String reader(Shape.Table table) {
    List<Code> arguments = new ArrayList<>();
    arguments.add(
        definitions.apply("new(" + definitions.classes.instantiate(table.type().getName()) + ")"));
    table
        .fields()
        .forEach(field -> arguments.add(toJava(field.shape(), Code.prefix("a" + key(field)))));
    String constructor = definitions.function(GameClasses.constructor(table));
    return "(a) return a and " + Definitions.call(constructor, arguments).text() + " end";
  }

  private String writer(Shape.Table table) {
    StringJoiner fields = new StringJoiner(",", "(a) return a and {", "} end");
    for (Shape.Field field : table.fields()) {
      Code value =
          Code.prefix(definitions.function(GameClasses.reference(field.accessor())) + "(a)");
      fields.add(key(field) + "=" + toGame(field.shape(), value).text());
    }
    return fields.toString();
  }

  /** In brackets, since a key may be one of Luau's keywords. */
  private static String key(Shape.Field field) {
    return "[" + Literals.string(field.key()).text() + "]";
  }
}
