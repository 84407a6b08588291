package dev.kickturn.luau.internal.analysis.flow;

import dev.kickturn.luau.internal.analysis.classes.ClassLibrary;
import dev.kickturn.luau.internal.analysis.classes.Launcher;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Support;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.dependency.DependencyInfo;
import org.teavm.dependency.MethodDependencyInfo;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;

/**
 * Follows objects through the methods that the coarse analysis reached. That one takes all lists
 * for one list and both ways of every branch. This one follows the standard library anew for each
 * line that uses it, and in other libraries sends an object only the way that its class takes.
 */
final class ObjectFlow {
  private record Call(
      MethodReference method, @Nullable Instruction client, @Nullable Object occasion) {}

  final Heap heap = new Heap();

  private final ClassLibrary library;
  private final DependencyInfo coarse;
  private final ClassHierarchy hierarchy;
  private final Map<Call, MethodFlow> calls = new HashMap<>();
  private final Map<Program, TypeTests> tests = new HashMap<>();
  private final Map<String, Origin> origins = new HashMap<>();
  private final Set<Instruction> reached = new HashSet<>();

  private ObjectFlow(ClassLibrary library, DependencyInfo coarse) {
    this.library = library;
    this.coarse = coarse;
    hierarchy = new ClassHierarchy(coarse.getClassSource());
  }

  /** The instructions of libraries that can run; none if the plugin is too large to tell. */
  static Set<Instruction> reachedInLibraries(ClassLibrary library, DependencyInfo coarse) {
    ObjectFlow flow = new ObjectFlow(library, coarse);
    coarse.getReachableMethods().stream()
        .filter(ObjectFlow::isCalledByTheRuntime)
        .forEach(flow::start);
    return flow.heap.finish() ? flow.reached : Set.of();
  }

  private static boolean isCalledByTheRuntime(MethodReference method) {
    return method.equals(Launcher.MAIN)
        || method.getName().equals("<clinit>")
        || method.getDescriptor().equals(Support.RECEIVE)
        || Support.CALLBACKS.containsValue(method);
  }

  private void start(MethodReference method) {
    MethodFlow flow = enter(coarse.getClassSource().resolve(method), null, null);
    for (int i = 0; flow != null && i <= method.parameterCount(); i++) {
      heap.assume(coarse.getMethod(method).getVariable(i), flow.parameter(i));
      if (i > 0) {
        heap.receive(method.parameterType(i - 1), flow.parameter(i));
      }
    }
  }

  /**
   * Null for a method that is missing or never runs.
   *
   * @param occasion the object that it is called on, or else the instruction that calls it
   */
  @Nullable MethodFlow enter(
      @Nullable MethodReader method, @Nullable Instruction client, @Nullable Object occasion) {
    MethodDependencyInfo info = method == null ? null : coarse.getMethod(method.getReference());
    if (method == null || info == null) {
      return null;
    }
    Call call =
        originOf(method.getOwnerName()) == Origin.STANDARD
            ? new Call(method.getReference(), client, occasion)
            : new Call(method.getReference(), null, null);
    return calls.computeIfAbsent(call, absent -> new MethodFlow(this, method, info, call.client()));
  }

  @Nullable MethodReader implementation(MethodReference call) {
    MethodReader found = coarse.getClassSource().resolveImplementation(call);
    return found != null ? found : coarse.getClassSource().resolve(call);
  }

  FieldReference declaration(FieldReference field) {
    FieldReader found = coarse.getClassSource().resolve(field);
    return found == null ? field : found.getReference();
  }

  boolean isInstance(Allocation object, ValueType type) {
    return type.isObject(Object.class) || hierarchy.isSuperType(type, object.type(), false);
  }

  /** Only such objects are told apart; strings, boxes and the like would cost much for nothing. */
  boolean isContainer(ValueType type) {
    return type instanceof ValueType.Object named
        ? originOf(named.getClassName()) == Origin.STANDARD
            && !named.getClassName().startsWith("java.lang.")
            && !named.getClassName().startsWith("java.math.")
        : type instanceof ValueType.Array;
  }

  Origin originOf(String className) {
    return origins.computeIfAbsent(className, library::originOf);
  }

  TypeTests testsOf(Program program, boolean isLibrary) {
    return tests.computeIfAbsent(program, absent -> new TypeTests(program, isLibrary));
  }

  /** True the first time. A library's method is followed only once, whoever calls it. */
  boolean reach(Instruction ofALibrary) {
    return reached.add(ofALibrary);
  }
}
