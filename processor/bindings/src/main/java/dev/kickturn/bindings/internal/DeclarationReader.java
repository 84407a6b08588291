package dev.kickturn.bindings.internal;

import com.palantir.javapoet.ClassName;
import dev.kickturn.bindings.internal.Call.Answer;
import dev.kickturn.bindings.internal.Call.Argument;
import dev.kickturn.bindings.internal.Call.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Reads an interface's methods, and those of the handles that they mention. */
final class DeclarationReader {
  private static final String WORD = "[A-Za-z_][A-Za-z0-9_]*";
  private static final Map<Kind, ClassName> ANNOTATIONS =
      new EnumMap<>(
          Map.of(
              Kind.FUNCTION,
              Names.GAME_CALL,
              Kind.EVENT,
              Names.GAME_EVENT,
              Kind.TEST,
              Names.GAME_HAS,
              Kind.CONSTANT,
              Names.GAME_CONSTANT));

  private final TypeElement declared;
  private final Elements elements;
  private final ShapeReader shapes;
  private final Map<ClassName, List<Call>> handles = new LinkedHashMap<>();
  private final Set<Fault> faults = new LinkedHashSet<>();
  private boolean unresolved;

  DeclarationReader(TypeElement declared, ProcessingEnvironment environment) {
    this.declared = declared;
    elements = environment.getElementUtils();
    shapes = new ShapeReader(declared, environment, this::addHandle);
  }

  Declaration read() {
    List<Call> calls = new ArrayList<>();
    attempt(
        () -> {
          if (declared.getKind() != ElementKind.INTERFACE) {
            throw new Fault.Found(
                declared, "%s has @GameApi, so it must be an interface.", declared.getSimpleName());
          }
          shapes.checkUsable(declared, declared);
          calls.addAll(callsOf(declared, false));
        });
    return new Declaration(declared, calls, handles, List.copyOf(faults), unresolved);
  }

  private void addHandle(TypeElement type) {
    if (handles.putIfAbsent(ClassName.get(type), List.of()) == null) {
      handles.put(ClassName.get(type), callsOf(type, true));
    }
  }

  private List<Call> callsOf(TypeElement type, boolean handle) {
    if (!type.getInterfaces().isEmpty()) {
      throw new Fault.Found(
          type,
          "%s extends another interface. Declare all of its calls in it.",
          type.getSimpleName());
    }
    List<Call> calls = new ArrayList<>();
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      attempt(() -> kindOf(method, handle).ifPresent(kind -> calls.add(call(method, kind))));
    }
    // Compilers list methods in different orders.
    calls.sort(Comparator.comparing(call -> call.method().toString()));
    return calls;
  }

  private static Optional<Kind> kindOf(ExecutableElement method, boolean handle) {
    List<Kind> kinds =
        ANNOTATIONS.keySet().stream()
            .filter(kind -> Mirrors.has(method, annotationOf(kind)))
            .toList();
    if (!method.getModifiers().contains(Modifier.ABSTRACT)) {
      if (kinds.isEmpty()) {
        return Optional.empty();
      }
      throw fault(method, "%s has a body, but the game is what carries it out. Remove the body.");
    }
    if (handle && !kinds.equals(List.of(Kind.FUNCTION))) {
      throw fault(method, "%s is a method of one of the game's objects. Give it @GameCall alone.");
    }
    if (kinds.size() != 1) {
      throw fault(
          method, "%s needs exactly one of @GameCall, @GameEvent, @GameHas and @GameConstant.");
    }
    return Optional.of(handle ? Kind.METHOD : kinds.get(0));
  }

  private Call call(ExecutableElement method, Kind kind) {
    if (!method.getTypeParameters().isEmpty()) {
      throw fault(method, "%s is generic, so nothing says what crosses. Name the types.");
    }
    List<Argument> arguments = arguments(method);
    TypeMirror result = method.getReturnType();
    if (kind == Kind.EVENT
        && (result.getKind() != TypeKind.VOID
            || arguments.size() != 1
            || arguments.get(0).option().isPresent()
            || !(arguments.get(0).shape() instanceof Shape.Callback))) {
      throw fault(
          method, "The event %s must take one handler, such as a Consumer, and return void.");
    }
    if (kind == Kind.TEST && (result.getKind() != TypeKind.BOOLEAN || !arguments.isEmpty())) {
      throw fault(method, "%s has @GameHas, so it must take nothing and return a boolean.");
    }
    Answer answer = answerOf(result);
    if (kind == Kind.CONSTANT && (answer != Answer.VALUE || !arguments.isEmpty())) {
      throw fault(method, "%s has @GameConstant, so it must take nothing and return a value.");
    }
    boolean everywhere =
        Mirrors.value(declared, Names.GAME_API, "inEveryBuild").equals(Optional.of(true))
            || Mirrors.value(method, Names.GAME_CALL, "inEveryBuild").equals(Optional.of(true));
    return new Call(
        method, kind, name(method, kind), everywhere, arguments, answer, values(method, answer));
  }

  private static String name(ExecutableElement method, Kind kind) {
    String name = Mirrors.value(method, annotationOf(kind), "value").orElse("<error>").toString();
    if (name.equals("<error>")) {
      throw new Fault.Unresolved();
    }
    if (kind == Kind.CONSTANT && name.isEmpty()) {
      return name;
    }
    boolean isPath = kind != Kind.EVENT && kind != Kind.METHOD;
    if (isPath && name.startsWith("reskate.")) {
      throw fault(method, "The name of %s starts with \"reskate.\". Leave that part out.");
    }
    if (isPath && name.equals("on")) {
      throw fault(method, "%s adds a handler. Declare it with @GameEvent and the event's name.");
    }
    if (!name.matches(isPath ? WORD + "(\\." + WORD + ")*" : WORD)) {
      throw fault(
          method,
          isPath
              ? "The name of %s is no path in Luau. Write one like \"outfit.title\"."
              : "The name of %s is no name in Luau. Write one word, like \"body_hit\".");
    }
    return name;
  }

  private List<Argument> arguments(ExecutableElement method) {
    List<Argument> arguments = new ArrayList<>();
    Set<String> options = new HashSet<>();
    for (VariableElement parameter : method.getParameters()) {
      if (parameter.asType().toString().contains("kotlin.coroutines.Continuation<")) {
        throw fault(
            method, "%s is a suspend function, but the game answers at once. Remove \"suspend\".");
      }
      Optional<String> option =
          Mirrors.find(parameter, Names.OPTION).map(any -> ShapeReader.key(parameter, options));
      if (option.isEmpty() && !options.isEmpty()) {
        throw new Fault.Found(
            parameter,
            "%s follows an @Option, but the table of options is the last argument. Move it forward.",
            parameter.getSimpleName());
      }
      arguments.add(
          new Argument(
              parameter.getSimpleName().toString(),
              shapes.toGame(parameter.asType(), parameter),
              option));
    }
    return arguments;
  }

  private Answer answerOf(TypeMirror result) {
    if (!(result instanceof DeclaredType type)) {
      return result.getKind() == TypeKind.VOID ? Answer.NOTHING : Answer.VALUE;
    }
    String name = elements.getBinaryName((TypeElement) type.asElement()).toString();
    if (name.equals(Names.OUTCOME.canonicalName())) {
      return Answer.OUTCOME;
    }
    if (name.equals(Names.RESULT.canonicalName())) {
      return Answer.VALUE_OR_WHY;
    }
    return Mirrors.has(type.asElement(), Names.AS_RESULTS) ? Answer.SEVERAL : Answer.VALUE;
  }

  private List<Shape> values(ExecutableElement method, Answer answer) {
    TypeMirror result = method.getReturnType();
    return switch (answer) {
      case NOTHING, OUTCOME -> List.of();
      case VALUE -> List.of(shapes.fromGame(result, method));
      case VALUE_OR_WHY -> List.of(shapes.argumentFromGame((DeclaredType) result, method));
      case SEVERAL -> shapes.componentsFromGame((DeclaredType) result, method);
    };
  }

  private static ClassName annotationOf(Kind kind) {
    return ANNOTATIONS.getOrDefault(kind, Names.GAME_CALL);
  }

  private static Fault.Found fault(ExecutableElement method, String template) {
    return new Fault.Found(method, template, method.getSimpleName());
  }

  private void attempt(Runnable reading) {
    try {
      reading.run();
    } catch (Fault.Found found) {
      faults.add(found.fault());
    } catch (Fault.Unresolved e) {
      unresolved = true;
    }
  }
}
