package dev.kickturn.bindings.internal;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.kickturn.bindings.internal.Shape.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Finds the shape of a type, or throws the {@link Fault} that it has none. */
final class ShapeReader {
  private static final int MOST_CALLBACK_PARAMETERS = 4;
  private static final Map<String, String> READERS =
      Map.ofEntries(
          Map.entry("boolean", "flag"),
          Map.entry("int", "whole"),
          Map.entry("float", "single"),
          Map.entry("double", "number"),
          Map.entry("java.lang.String", "text"),
          Map.entry("dev.kickturn.Vector", "vector"),
          Map.entry("dev.kickturn.Quaternion", "quaternion"),
          Map.entry("dev.kickturn.Colour", "colour"),
          Map.entry("dev.kickturn.Clip", "clip"),
          Map.entry("dev.kickturn.binding.Buffer", "buffer"),
          Map.entry("dev.kickturn.binding.GameValue", "any"));
  private static final Map<String, String> INSTEAD =
      Map.of(
          "long", "Luau's numbers are doubles; use double, or String for an id",
          "java.lang.Long", "Luau's numbers are doubles; use Double, or String for an id",
          "byte", "use int, or Buffer for bytes",
          "java.lang.Object", "use GameValue for a value of any type",
          "java.util.Set", "use a List, or a Map to Boolean",
          "dev.kickturn.Outcome", "only a call's whole result can be one",
          "dev.kickturn.Result", "only a call's whole result can be one");

  private final String packageName;
  private final Types types;
  private final Elements elements;
  private final Consumer<TypeElement> handles;
  private final Set<TypeElement> open = new HashSet<>();

  private enum Way {
    TO_GAME,
    FROM_GAME
  }

  ShapeReader(
      TypeElement declared, ProcessingEnvironment environment, Consumer<TypeElement> handles) {
    this.handles = handles;
    types = environment.getTypeUtils();
    elements = environment.getElementUtils();
    packageName = ClassName.get(declared).packageName();
  }

  Shape toGame(TypeMirror type, Element place) {
    return of(type, Mirrors.isNullable(place), place, Way.TO_GAME);
  }

  Shape fromGame(TypeMirror type, Element place) {
    return of(type, Mirrors.isNullable(place), place, Way.FROM_GAME);
  }

  Shape argumentFromGame(DeclaredType type, Element place) {
    return argument(type, 0, place, Way.FROM_GAME);
  }

  List<Shape> componentsFromGame(DeclaredType type, Element place) {
    TypeElement element = (TypeElement) type.asElement();
    checkUsable(element, place);
    return fields(element, place, Way.FROM_GAME).stream().map(Field::shape).toList();
  }

  /** The key of a component or an option, which is added to those that are taken. */
  static String key(Element element, Set<String> taken) {
    String key = Mirrors.gameName(element);
    if (!key.matches("[ -~&&[^\"\\\\]]+")) {
      throw new Fault.Found(
          element,
          "The game's name for %s must be printable ASCII with no quote or backslash. Give it one with @Named.",
          element.getSimpleName());
    }
    if (!taken.add(key)) {
      throw new Fault.Found(
          element,
          "Two things here have the name \"%s\" in the game. Change one with @Named.",
          key);
    }
    return key;
  }

  /** Whether generated code beside the declaration can name the type. */
  void checkUsable(TypeElement type, Element place) {
    boolean near = ClassName.get(type).packageName().equals(packageName);
    for (Element scope = type; scope instanceof TypeElement; scope = scope.getEnclosingElement()) {
      Set<Modifier> modifiers = scope.getModifiers();
      if (near ? modifiers.contains(Modifier.PRIVATE) : !modifiers.contains(Modifier.PUBLIC)) {
        throw new Fault.Found(
            place, "Generated code cannot see %s. Make it public.", scope.getSimpleName());
      }
    }
    if (!type.getTypeParameters().isEmpty()) {
      throw new Fault.Found(
          place,
          "%s is generic, so nothing says what crosses. Name the types.",
          type.getSimpleName());
    }
  }

  private Shape of(TypeMirror type, boolean nullable, Element place, Way way) {
    if (type.getKind() == TypeKind.ERROR) {
      throw new Fault.Unresolved();
    }
    TypeName name = TypeName.get(type).withoutAnnotations();
    if (name.isBoxedPrimitive() && READERS.containsKey(name.unbox().toString())) {
      return new Shape.OrNull(name, present(types.unboxedType(type), place, way));
    }
    Shape shape = present(type, place, way);
    return (nullable || Mirrors.isNullable(type))
            && !name.isPrimitive()
            && !(shape instanceof Shape.Callback)
        ? new Shape.OrNull(name, shape)
        : shape;
  }

  private Shape present(TypeMirror type, Element place, Way way) {
    TypeName name = TypeName.get(type).withoutAnnotations();
    String erased = TypeName.get(types.erasure(type)).withoutAnnotations().toString();
    if (READERS.containsKey(erased)) {
      return new Shape.Simple(name, READERS.get(erased));
    }
    if (type instanceof ArrayType array) {
      Shape item = of(array.getComponentType(), false, place, way);
      if (item.type() instanceof ClassName || item.type().isPrimitive()) {
        return new Shape.Sequence(name, item);
      }
      throw noShape(type, place, "use a List");
    }
    if (!(type instanceof DeclaredType declared) || INSTEAD.containsKey(erased)) {
      throw noShape(type, place, INSTEAD.getOrDefault(erased, "use int or String"));
    }
    return switch (erased) {
      case "java.util.List" -> new Shape.Sequence(name, argument(declared, 0, place, way));
      case "java.util.Map" -> dictionary(declared, place, way);
      case "java.util.Optional" ->
          new Shape.Maybe(name, ClassName.get(Optional.class), argument(declared, 0, place, way));
      case "java.util.OptionalDouble" -> maybe(name, TypeKind.DOUBLE, place, way);
      case "java.util.OptionalInt" -> maybe(name, TypeKind.INT, place, way);
      default -> ownType(declared, place, way);
    };
  }

  private Shape maybe(TypeName name, TypeKind kind, Element place, Way way) {
    return new Shape.Maybe(
        name, (ClassName) name, present(types.getPrimitiveType(kind), place, way));
  }

  private Shape dictionary(DeclaredType type, Element place, Way way) {
    Shape key = argument(type, 0, place, way);
    Shape inner = key instanceof Shape.Bare bare ? bare.field().shape() : key;
    if (!(inner instanceof Shape.Words)
        && !Set.of("java.lang.String", "java.lang.Integer", "int")
            .contains(inner.type().toString())) {
      throw noShape(type, place, "let its keys be strings, integers or an enum");
    }
    return new Shape.Dictionary(TypeName.get(type), key, argument(type, 1, place, way));
  }

  private Shape argument(DeclaredType type, int index, Element place, Way way) {
    if (type.getTypeArguments().isEmpty()) {
      throw noShape(type, place, "say what it holds");
    }
    return of(bound(type.getTypeArguments().get(index), place), false, place, way);
  }

  private static TypeMirror bound(TypeMirror type, Element place) {
    if (!(type instanceof WildcardType wildcard)) {
      return type;
    }
    TypeMirror bound =
        wildcard.getExtendsBound() != null ? wildcard.getExtendsBound() : wildcard.getSuperBound();
    if (bound == null) {
      throw noShape(type, place, "name the type");
    }
    return bound;
  }

  private Shape ownType(DeclaredType type, Element place, Way way) {
    TypeElement element = (TypeElement) type.asElement();
    List<ExecutableElement> abstracts =
        ElementFilter.methodsIn(elements.getAllMembers(element)).stream()
            .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
            .toList();
    boolean isInterface = element.getKind() == ElementKind.INTERFACE;
    boolean hasCalls = abstracts.stream().anyMatch(it -> Mirrors.has(it, Names.GAME_CALL));
    if (isInterface && !hasCalls && abstracts.size() == 1) {
      return callback(type, abstracts.get(0), place, way);
    }
    if (isInterface && (Declaration.isOne(element) || !(hasCalls || abstracts.isEmpty()))) {
      throw noShape(
          type, place, "an object of the game's is a plain interface whose methods have @GameCall");
    }
    checkUsable(element, place);
    if (isInterface) {
      handles.accept(element);
      return new Shape.Handle(ClassName.get(element));
    }
    if (element.getKind() == ElementKind.ENUM) {
      return words(element);
    }
    if (Mirrors.has(element, Names.AS_RESULTS)) {
      throw noShape(type, place, "it has @AsResults, so only a call's whole result can be one");
    }
    List<Field> fields = fields(element, place, way);
    if (!Mirrors.has(element, Names.AS_VALUE)) {
      return new Shape.Table(ClassName.get(element), fields);
    }
    if (fields.size() != 1) {
      throw noShape(type, element, "it has @AsValue, so give it exactly one component");
    }
    return new Shape.Bare(ClassName.get(element), fields.get(0));
  }

  private Shape callback(DeclaredType type, ExecutableElement method, Element place, Way way) {
    if (way == Way.FROM_GAME) {
      throw noShape(type, place, "the game gives no functions, so for its objects use @GameCall");
    }
    TypeMirror[] bounds =
        type.getTypeArguments().stream().map(it -> bound(it, place)).toArray(TypeMirror[]::new);
    ExecutableType signature =
        (ExecutableType)
            types.asMemberOf(types.getDeclaredType((TypeElement) type.asElement(), bounds), method);
    TypeMirror result = signature.getReturnType();
    if (result.getKind() != TypeKind.VOID && !result.toString().equals("kotlin.Unit")) {
      throw noShape(type, place, "a callback returns nothing, as a Consumer does");
    }
    if (signature.getParameterTypes().size() > MOST_CALLBACK_PARAMETERS) {
      throw noShape(
          type, place, "a callback takes at most " + MOST_CALLBACK_PARAMETERS + " values");
    }
    List<Shape> parameters = new ArrayList<>();
    for (int i = 0; i < method.getParameters().size(); i++) {
      VariableElement parameter = method.getParameters().get(i);
      boolean nullable = Mirrors.isNullable(parameter) || Mirrors.isNullable(parameter.asType());
      parameters.add(of(signature.getParameterTypes().get(i), nullable, place, Way.FROM_GAME));
    }
    return new Shape.Callback(TypeName.get(type), method.getSimpleName().toString(), parameters);
  }

  private static Shape words(TypeElement type) {
    Map<String, String> words = new LinkedHashMap<>();
    Set<String> taken = new HashSet<>();
    Optional<String> otherwise = Optional.empty();
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        words.put(member.getSimpleName().toString(), key(member, taken));
        if (Mirrors.has(member, Names.OTHERWISE)) {
          if (otherwise.isPresent()) {
            throw new Fault.Found(member, "%s has @Otherwise already. Keep one.", otherwise.get());
          }
          otherwise = Optional.of(member.getSimpleName().toString());
        }
      }
    }
    return new Shape.Words(ClassName.get(type), words, otherwise);
  }

  private List<Field> fields(TypeElement type, Element place, Way way) {
    List<Components.Component> components =
        Components.of(type, types)
            .orElseThrow(
                () ->
                    noShape(
                        type.asType(),
                        place,
                        "a table is a record, or in Kotlin a data class with no private part"));
    if (!open.add(type)) {
      throw noShape(type.asType(), place, "it holds itself; use GameValue for the inner one");
    }
    try {
      Set<String> keys = new HashSet<>();
      List<Field> fields = new ArrayList<>();
      for (Components.Component component : components) {
        Element element = component.element();
        // A record's components have no line of their own on every JDK.
        Element shown = element.getKind() == ElementKind.PARAMETER ? element : type;
        Shape shape = of(element.asType(), component.nullable(), shown, way);
        fields.add(new Field(key(element, keys), component.accessor(), shape));
      }
      return fields;
    } finally {
      open.remove(type);
    }
  }

  private static Fault.Found noShape(TypeMirror type, Element place, String fix) {
    String shown = TypeName.get(type).toString().replaceAll("\\b[a-z][a-z0-9_]*\\.", "");
    return new Fault.Found(
        place,
        "%s, in %s, cannot cross to or from the game: %s.",
        shown,
        place.getSimpleName(),
        fix);
  }
}
