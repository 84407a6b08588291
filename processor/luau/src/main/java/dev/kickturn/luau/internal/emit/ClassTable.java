package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.emit.Symbols.Home;
import dev.kickturn.luau.internal.emit.Symbols.Section;
import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.ir.PrimitiveNames;
import dev.kickturn.luau.internal.ir.Support;
import dev.kickturn.luau.internal.syntax.Expression;
import dev.kickturn.luau.internal.syntax.Expression.Call;
import dev.kickturn.luau.internal.syntax.Expression.Item;
import dev.kickturn.luau.internal.syntax.Expression.Variable;
import dev.kickturn.luau.internal.syntax.Literals;
import dev.kickturn.luau.internal.syntax.Name;
import dev.kickturn.luau.internal.syntax.Statement;
import dev.kickturn.luau.internal.syntax.Template;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;

/**
 * The classes of the output. Each is written last, with just the fields, methods and type flags
 * that some code has asked for; the runtime copies down what it inherits.
 */
final class ClassTable {
  /** What every array class is made from. */
  static final String ARRAY = "[";

  private static final String OBJECT = Object.class.getName();
  private static final MethodReference GET_CLASS =
      new MethodReference(Object.class, "getClass", Class.class);
  private static final MethodReference ENUM_VALUES =
      new MethodReference(Class.class, "values", Object[].class);

  private final Definitions definitions;
  private final Analysis analysis;
  private final Symbols symbols;
  private final Set<String> defined = new LinkedHashSet<>();
  private final Set<String> instantiated = new LinkedHashSet<>();
  private final Set<String> named = new HashSet<>();
  private final Set<String> tested = new LinkedHashSet<>();
  private final Set<FieldReference> fields = new HashSet<>();
  private final Set<MethodDescriptor> virtuals = new LinkedHashSet<>();
  private final Map<String, Map<Name, Name>> methods = new HashMap<>();
  private final Map<String, Expression> enumValues = new HashMap<>();

  private record Prototype(String className) {}

  private record Metatable(String className) {}

  private record Flag(String className) {}

  ClassTable(Definitions definitions) {
    this.definitions = definitions;
    analysis = definitions.analysis;
    symbols = definitions.symbols;
    analysis.typesOf(GET_CLASS, 0).forEach(this::keepName);
  }

  Name prototype(String className) {
    String parent = parentOf(className);
    if (defined.add(className) && parent != null) {
      prototype(parent);
    }
    String hint = className.equals(ARRAY) ? "Array" : symbols.shortName(className);
    return symbols.symbol(new Prototype(className), hint);
  }

  /** The prototype of a class whose objects exist, and so need their methods. */
  Name instantiate(String className) {
    instantiated.add(className);
    return prototype(className);
  }

  /** For making an object without its prototype. */
  Name metatable(String className) {
    Expression value = Template.fill("getmetatable($0)", new Variable(instantiate(className)));
    return symbols.symbol(
        new Metatable(className),
        JavaNames.simple(className) + "_metatable",
        new Home(Section.STATIC_FIELDS, className),
        () -> value);
  }

  /** The table that describes a type to the runtime. */
  Expression info(ValueType type) {
    if (type instanceof ValueType.Object object) {
      return Template.fill("$0.info", new Variable(prototype(object.getClassName())));
    }
    if (type instanceof ValueType.Array array) {
      return definitions.apply("arrayOf($0)", info(array.getItemType()));
    }
    String name = PrimitiveNames.of(type);
    return new Variable(
        symbols.symbol(
            type,
            name + "Info",
            new Home(Section.RUNTIME_VALUES, Definitions.RUNTIME),
            () ->
                Template.fill("{name=$0,zero=$1}", Literals.string(name), Definitions.zero(type))));
  }

  /** As {@link #info}, for a class literal. */
  Expression namedInfo(ValueType type) {
    keepName(type);
    return info(type);
  }

  Name field(FieldReference field) {
    fields.add(field);
    // A field that hides another must not share its key.
    String hint = field.getFieldName();
    String above = parentOf(field.getClassName());
    while (above != null && declaration(above).getField(field.getFieldName()) == null) {
      above = parentOf(above);
    }
    return above == null
        ? symbols.member(hint, Name.Kind.FIELD, hint)
        : symbols.member(field, Name.Kind.FIELD, hint);
  }

  Name method(MethodDescriptor method) {
    virtuals.add(method);
    return symbols.member(method, Name.Kind.IN_METATABLE, JavaNames.of(method));
  }

  /** Whether a value, which is not nil and may be evaluated twice, is of a type. */
  Expression test(ValueType type, Expression value) {
    if (!(type instanceof ValueType.Object object)) {
      return definitions.apply("isInstance($0,$1)", value, info(type));
    }
    Expression isString = Template.fill("type($0)==\"string\"", value);
    if (type.isObject(String.class)) {
      return isString;
    }
    tested.add(object.getClassName());
    Expression flag = new Expression.Field(value, flag(object.getClassName()), null);
    return analysis.isSubtype(ValueType.parse(String.class), type)
        ? Template.fill("$0 or $1", flag, isString)
        : flag;
  }

  /** Asks for every method that the classes and calls so far bring together. */
  void linkMethods() {
    for (String className : List.copyOf(instantiated)) {
      for (MethodDescriptor descriptor : List.copyOf(virtuals)) {
        implementation(className, descriptor).ifPresent(method -> addMethod(className, method));
      }
    }
    if (analysis.isUsed(ENUM_VALUES)) {
      List.copyOf(defined).stream().filter(this::hasEnumValues).forEach(this::addEnumValues);
    }
  }

  Set<String> defined() {
    return defined;
  }

  /** Writes the classes, each after those that it names. */
  void define() {
    List<String> ordered = new ArrayList<>(defined);
    ordered.sort(Comparator.comparing(this::depth));
    for (String className : ordered) {
      symbols.define(
          new Home(Section.CLASSES, className), prototype(className), definition(className));
    }
  }

  /** A method goes to the highest class that shares it, for the others to inherit. */
  private void addMethod(String className, MethodReference method) {
    String parent = parentOf(className);
    if (parent != null
        && implementation(parent, method.getDescriptor()).equals(Optional.of(method))) {
      addMethod(parent, method);
    } else {
      methods
          .computeIfAbsent(className, none -> new LinkedHashMap<>())
          .put(method(method.getDescriptor()), definitions.function(method));
    }
  }

  private boolean hasEnumValues(String className) {
    return Enum.class.getName().equals(parentOf(className))
        && analysis.isUsed(Analysis.valuesOf(className));
  }

  private void addEnumValues(String className) {
    Name values = definitions.function(Analysis.valuesOf(className));
    List<Statement> body = new ArrayList<>(definitions.initialise(className, null));
    body.add(new Statement.Return(List.of(new Call(new Variable(values), List.of(), null))));
    enumValues.put(className, new Expression.Function(List.of(), false, body));
  }

  private Name flag(String className) {
    return symbols.member(
        new Flag(className), Name.Kind.IN_METATABLE, "is" + JavaNames.simple(className));
  }

  private Expression definition(String className) {
    String parent = parentOf(className);
    List<Item> members = new ArrayList<>();
    methods
        .getOrDefault(className, Map.of())
        .forEach((name, function) -> members.add(Item.named(name, new Variable(function))));
    for (String type : tested) {
      if (!isInterface(className)
          && isSubtype(className, type)
          && (parent == null || !isSubtype(parent, type))) {
        members.add(Item.named(flag(type), Literals.TRUE));
      }
    }
    return definitions.apply(
        "class($0,$1,$2,$3)",
        parent == null ? Literals.NIL : new Variable(prototype(parent)),
        new Expression.Table(members),
        fieldDefaults(className),
        description(className));
  }

  /** The runtime turns false into nil, which keeps a slot for the field in each clone. */
  private Expression fieldDefaults(String className) {
    List<Item> defaults = new ArrayList<>();
    for (FieldReader field : declaration(className).getFields()) {
      if (fields.contains(field.getReference())) {
        Expression zero = Definitions.zero(field.getType());
        defaults.add(
            Item.named(
                field(field.getReference()), zero.equals(Literals.NIL) ? Literals.FALSE : zero));
      }
    }
    return new Expression.Table(defaults);
  }

  private Expression description(String className) {
    List<Item> info = new ArrayList<>();
    if (named.contains(className)) {
      info.add(Item.named("name", Literals.string(className.replace(Support.ONLY_NAMED, ""))));
    }
    if (isInterface(className) && symbols.has("classObject")) {
      info.add(Item.named("isInterface", Literals.TRUE));
    }
    if (symbols.has("isSubtype")) {
      List<Item> interfaces =
          defined.stream()
              .filter(it -> !it.equals(className) && isInterface(it) && isSubtype(className, it))
              .map(it -> Item.of(info(ValueType.object(it))))
              .toList();
      info.add(Item.named("interfaces", new Expression.Table(interfaces)));
    }
    Optional.ofNullable(enumValues.get(className))
        .ifPresent(values -> info.add(Item.named("values", values)));
    return new Expression.Table(info);
  }

  /** Code can get from a class to its superclass, and from an array class to its items'. */
  private void keepName(ValueType type) {
    if (type instanceof ValueType.Array array) {
      keepName(array.getItemType());
    } else if (type instanceof ValueType.Object object) {
      for (String name = object.getClassName(); name != null; name = parentOf(name)) {
        named.add(name);
      }
    }
  }

  /** Interfaces come before all classes, and after those that they extend. */
  private int depth(String className) {
    if (isInterface(className)) {
      return Integer.MIN_VALUE
          + (int)
              defined.stream()
                  .filter(other -> isInterface(other) && isSubtype(className, other))
                  .count();
    }
    String parent = parentOf(className);
    return parent == null ? 0 : depth(parent) + 1;
  }

  private Optional<MethodReference> implementation(String className, MethodDescriptor descriptor) {
    return analysis.implementation(declaration(className).getName(), descriptor);
  }

  private boolean isSubtype(String className, String supertype) {
    return className.equals(ARRAY)
        ? Set.of(OBJECT, "java.lang.Cloneable", "java.io.Serializable").contains(supertype)
        : supertype.equals(OBJECT)
            || analysis.isSubtype(ValueType.object(className), ValueType.object(supertype));
  }

  private boolean isInterface(String className) {
    return declaration(className).hasModifier(ElementModifier.INTERFACE);
  }

  private @Nullable String parentOf(String className) {
    return className.equals(ARRAY)
        ? OBJECT
        : isInterface(className) ? null : declaration(className).getParent();
  }

  /** A class that is only named, as in a signature of a library, may be missing. */
  private ClassReader declaration(String className) {
    return analysis.findType(className).orElseGet(() -> analysis.type(OBJECT));
  }
}
