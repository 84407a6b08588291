package dev.kickturn.luau.internal.emit;

import dev.kickturn.luau.internal.analysis.Analysis;
import dev.kickturn.luau.internal.emit.Symbols.Section;
import dev.kickturn.luau.internal.ir.PrimitiveNames;
import dev.kickturn.luau.internal.ir.Support;
import dev.kickturn.luau.internal.text.Code;
import dev.kickturn.luau.internal.text.Literals;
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
import java.util.StringJoiner;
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
  private final Map<String, Map<String, String>> methods = new HashMap<>();
  private final Map<String, String> enumValues = new HashMap<>();

  private record Prototype(String className) {}

  private record Metatable(String className) {}

  private record Flag(String className) {}

  ClassTable(Definitions definitions) {
    this.definitions = definitions;
    analysis = definitions.analysis;
    symbols = definitions.symbols;
    analysis.typesOf(GET_CLASS, 0).forEach(this::keepName);
  }

  String prototype(String className) {
    String parent = parentOf(className);
    if (defined.add(className) && parent != null) {
      prototype(parent);
    }
    return symbols.symbol(new Prototype(className));
  }

  /** The prototype of a class whose objects exist, and so need their methods. */
  String instantiate(String className) {
    instantiated.add(className);
    return prototype(className);
  }

  /** For making an object without its prototype. */
  String metatable(String className) {
    String value = "=getmetatable(" + instantiate(className) + ")";
    return symbols.symbol(
        new Metatable(className), Section.STATIC_FIELDS, className, name -> name + value);
  }

  /** The table that describes a type to the runtime. */
  Code info(ValueType type) {
    if (type instanceof ValueType.Object object) {
      return Code.name(prototype(object.getClassName()) + ".info");
    }
    if (type instanceof ValueType.Array array) {
      return definitions.apply("arrayOf($0)", info(array.getItemType()));
    }
    String description =
        "={name=\"%s\",zero=%s}".formatted(PrimitiveNames.of(type), Definitions.zero(type).text());
    return Code.name(
        symbols.symbol(
            type, Section.RUNTIME_VALUES, Definitions.RUNTIME, name -> name + description));
  }

  /** As {@link #info}, for a class literal. */
  Code namedInfo(ValueType type) {
    keepName(type);
    return info(type);
  }

  String field(FieldReference field) {
    fields.add(field);
    return symbols.member(field);
  }

  String method(MethodDescriptor method) {
    virtuals.add(method);
    return symbols.member(method);
  }

  /** A template that tests whether {@code $0}, which is not nil, is of a type. */
  String test(ValueType type) {
    if (!(type instanceof ValueType.Object object)) {
      return "isInstance($0," + info(type).text() + ")";
    }
    String isString = "type($0)==\"string\"";
    if (type.isObject(String.class)) {
      return isString;
    }
    tested.add(object.getClassName());
    String flag = "$0." + symbols.member(new Flag(object.getClassName()));
    return analysis.isSubtype(ValueType.parse(String.class), type)
        ? "(" + flag + " or " + isString + ")"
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
      symbols.define(new Symbols.Definition(Section.CLASSES, className, definition(className)));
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
          .put(symbols.member(method.getDescriptor()), definitions.function(method));
    }
  }

  private boolean hasEnumValues(String className) {
    return Enum.class.getName().equals(parentOf(className))
        && analysis.isUsed(Analysis.valuesOf(className));
  }

  private void addEnumValues(String className) {
    String values = definitions.function(Analysis.valuesOf(className));
    enumValues.put(
        className,
        "values=function() %s return %s() end"
            .formatted(definitions.initialise(className, ""), values));
  }

  private String definition(String className) {
    String parent = parentOf(className);
    StringJoiner members = new StringJoiner(",", "{", "}");
    methods
        .getOrDefault(className, Map.of())
        .forEach((name, function) -> members.add(name + "=" + function));
    for (String type : tested) {
      if (!isInterface(className)
          && isSubtype(className, type)
          && (parent == null || !isSubtype(parent, type))) {
        members.add(symbols.member(new Flag(type)) + "=true");
      }
    }
    return "%s=%s(%s,%s,%s,%s)"
        .formatted(
            prototype(className),
            definitions.runtime("class"),
            parent == null ? "nil" : prototype(parent),
            members,
            fieldDefaults(className),
            description(className));
  }

  /** The runtime turns false into nil, which keeps a slot for the field in each clone. */
  private String fieldDefaults(String className) {
    StringJoiner defaults = new StringJoiner(",", "{", "}");
    for (FieldReader field : declaration(className).getFields()) {
      if (fields.contains(field.getReference())) {
        Code zero = Definitions.zero(field.getType());
        defaults.add(
            symbols.member(field.getReference())
                + "="
                + (zero.equals(Literals.NIL) ? "false" : zero.text()));
      }
    }
    return defaults.toString();
  }

  private String description(String className) {
    StringJoiner info = new StringJoiner(",", "{", "}");
    if (named.contains(className)) {
      info.add("name=" + Literals.string(className.replace(Support.ONLY_NAMED, "")).text());
    }
    if (isInterface(className) && symbols.has("classObject")) {
      info.add("isInterface=true");
    }
    if (symbols.has("isSubtype")) {
      StringJoiner interfaces = new StringJoiner(",", "interfaces={", "}");
      defined.stream()
          .filter(
              other ->
                  !other.equals(className) && isInterface(other) && isSubtype(className, other))
          .forEach(other -> interfaces.add(prototype(other) + ".info"));
      info.add(interfaces.toString());
    }
    Optional.ofNullable(enumValues.get(className)).ifPresent(info::add);
    return info.toString();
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
