package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.analysis.classes.ClassLibrary;
import dev.kickturn.luau.internal.analysis.flow.DeadEnds;
import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Support;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.dependency.DependencyInfo;
import org.teavm.dependency.MethodDependencyInfo;
import org.teavm.dependency.ValueDependencyInfo;
import org.teavm.diagnostics.AccumulationDiagnostics;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;

/** What a plugin reaches, and the classes that each of its variables can hold. */
public final class Analysis {
  public static final MethodDescriptor INITIALISER = new MethodDescriptor("<clinit>", void.class);

  private final ClassLibrary library;
  private final DependencyInfo dependencies;
  private final ClassReaderSource classes;
  private final ClassHierarchy hierarchy;
  private final Map<MethodReference, Optional<MethodReference>> implementations = new HashMap<>();

  private Analysis(ClassLibrary library, DependencyInfo dependencies) {
    this.library = library;
    this.dependencies = dependencies;
    classes = dependencies.getClassSource();
    hierarchy = new ClassHierarchy(classes);
  }

  /**
   * Analyses a plugin from its entry. Empty if its classes have {@link ClassLibrary#clashes()}.
   *
   * @throws ExportException with everything that it reaches and the game cannot run
   */
  public static Optional<Analysis> of(ClassLibrary library) {
    DeadEnds deadEnds = new DeadEnds(library);
    AccumulationDiagnostics problems = new AccumulationDiagnostics();
    DependencyInfo dependencies = Reachability.follow(library, deadEnds, problems);
    if (library.clashes().isEmpty()
        && !problems.getSevereProblems().isEmpty()
        && deadEnds.findIn(dependencies)) {
      problems = new AccumulationDiagnostics();
      dependencies = Reachability.follow(library, deadEnds, problems);
    }
    if (!library.clashes().isEmpty()) {
      return Optional.empty();
    }
    Analysis analysis = new Analysis(library, dependencies);
    new Obstacles(analysis, dependencies).refuseIfAny(problems.getSevereProblems());
    return Optional.of(analysis);
  }

  public static MethodReference valuesOf(String enumClass) {
    return new MethodReference(enumClass, "values", ValueType.arrayOf(ValueType.object(enumClass)));
  }

  /** The game's functions that the plugin can call and older builds lack, sorted. */
  public List<String> neededFunctions() {
    return usedMethods().stream()
        .flatMap(method -> Support.neededFunction(method).stream())
        .distinct()
        .sorted()
        .toList();
  }

  public ClassReader type(String name) {
    return Objects.requireNonNull(classes.get(name), name);
  }

  public Optional<ClassReader> findType(String name) {
    return Optional.ofNullable(classes.get(name));
  }

  /** The declaration that a reference resolves to, which may be a superclass's. */
  public MethodReader method(MethodReference reference) {
    MethodReader found = classes.resolveImplementation(reference);
    return Objects.requireNonNull(
        found != null ? found : classes.resolve(reference), reference::toString);
  }

  public FieldReader field(FieldReference reference) {
    return Objects.requireNonNull(classes.resolve(reference), reference::toString);
  }

  public boolean isUsed(MethodReference method) {
    MethodDependencyInfo info = dependencies.getMethod(method);
    return info != null && info.isUsed();
  }

  public List<MethodReader> usedMethods() {
    return dependencies.getReachableMethods().stream()
        .filter(this::isUsed)
        .flatMap(
            reference ->
                findType(reference.getClassName())
                    .<MethodReader>map(type -> type.getMethod(reference.getDescriptor()))
                    .stream())
        .toList();
  }

  public List<MethodReference> callersOf(MethodReference method) {
    CallGraphNode node = dependencies.getCallGraph().getNode(method);
    return Stream.ofNullable(node)
        .flatMap(present -> present.getCallerCallSites().stream())
        .flatMap(site -> site.getCallers().stream())
        .map(CallGraphNode::getMethod)
        .toList();
  }

  public Origin originOf(String className) {
    return library.originOf(className);
  }

  /** Whether the analysis made the class, for a lambda or a method reference. */
  public boolean isLambda(String className) {
    return className.contains("$lambda$");
  }

  /** Whether a compiler made the method of a lambda's code, so that only the lambda calls it. */
  public boolean isLambdaBody(MethodReader method) {
    return method.getName().contains("lambda$");
  }

  public boolean isAuthors(String className) {
    return library.isAuthors(className);
  }

  boolean isOwn(String className) {
    return library.isOwn(className);
  }

  public boolean isSubtype(ValueType type, ValueType supertype) {
    return hierarchy.isSuperType(supertype, type, false);
  }

  /** The classes of the objects that a variable can hold, by its index in the analysed program. */
  public List<ValueType> typesOf(MethodReference method, int variable) {
    MethodDependencyInfo info = dependencies.getMethod(method);
    ValueDependencyInfo value = info == null ? null : info.getVariable(variable);
    return value == null ? List.of() : List.of(value.getTypes());
  }

  /** Whether a variable can hold only such objects. The analysis does not follow every variable. */
  public boolean holdsOnly(MethodReference method, int variable, ValueType type) {
    MethodDependencyInfo info = dependencies.getMethod(method);
    return info != null
        && info.getVariable(variable) != null
        && typesOf(method, variable).stream().allMatch(held -> isSubtype(held, type));
  }

  /** What a virtual call on an object of this class runs, if any such call can happen. */
  public Optional<MethodReference> implementation(String className, MethodDescriptor descriptor) {
    return implementations.computeIfAbsent(
        new MethodReference(className, descriptor), this::findImplementation);
  }

  private Optional<MethodReference> findImplementation(MethodReference call) {
    return Optional.ofNullable(classes.resolveImplementation(call))
        .filter(method -> !method.hasModifier(ElementModifier.STATIC))
        .filter(method -> !method.hasModifier(ElementModifier.ABSTRACT))
        .map(MethodReader::getReference)
        .filter(this::isUsed);
  }

  /** The classes whose initialisers must have been started before this class is used. */
  public List<String> initialisersFor(String className) {
    return type(className).getMethod(INITIALISER) != null
        ? List.of(className)
        : initialisersAbove(className);
  }

  /** Those of its superclass, and of its interfaces that have default methods, in Java's order. */
  public List<String> initialisersAbove(String className) {
    ClassReader type = type(className);
    if (type.hasModifier(ElementModifier.INTERFACE) || type.getParent() == null) {
      return List.of();
    }
    Set<String> above = new LinkedHashSet<>(initialisersFor(type.getParent()));
    addInterfaceInitialisers(type, above);
    return new ArrayList<>(above);
  }

  private void addInterfaceInitialisers(ClassReader type, Set<String> found) {
    for (String name : type.getInterfaces()) {
      ClassReader supertype = type(name);
      addInterfaceInitialisers(supertype, found);
      boolean hasDefaults =
          supertype.getMethods().stream()
              .anyMatch(
                  method ->
                      !method.hasModifier(ElementModifier.ABSTRACT)
                          && !method.hasModifier(ElementModifier.STATIC));
      if (hasDefaults && supertype.getMethod(INITIALISER) != null) {
        found.add(name);
      }
    }
  }
}
