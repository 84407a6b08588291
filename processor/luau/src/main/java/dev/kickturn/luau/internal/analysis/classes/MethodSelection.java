package dev.kickturn.luau.internal.analysis.classes;

import dev.kickturn.luau.internal.ir.Instructions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodHandleType;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.util.ModelUtils;
import org.teavm.model.util.ProgramUtils;

/**
 * Makes every call run the method that the JVM would (its specification, 5.4.3.3 to 5.4.6).
 *
 * <p>The analysis and the method tables take the first method with the right descriptor, upwards
 * from the object's class. Each class is changed on loading so that this is the right one:
 *
 * <ul>
 *   <li>Where several interfaces offer a method, the class gets one of its own, which calls the
 *       most specific default.
 *   <li>Where a private or package-private method shares its descriptor with one that it has
 *       nothing to do with, all such methods of that descriptor get their class or package added to
 *       their names. That is rare and shows only on loading, so the compile then starts again.
 * </ul>
 */
final class MethodSelection {
  /** No compiler for the JVM puts this into a name. */
  private static final char SCOPE_MARK = ';';

  private final ClassReaderSource classes;
  private final Set<MethodDescriptor> scoped;
  private final Set<MethodDescriptor> clashes = new HashSet<>();
  private final Set<MethodReference> forwarders = new HashSet<>();

  /** The descriptors are those that have clashed in an earlier try. */
  MethodSelection(ClassReaderSource classes, Set<MethodDescriptor> scoped) {
    this.classes = classes;
    this.scoped = scoped;
  }

  /** The descriptors that should have been scoped too. */
  Set<MethodDescriptor> clashes() {
    return clashes;
  }

  /**
   * Changes a class that the source has just begun to give.
   *
   * @param mayClash false for the class library, which is known to agree with itself
   */
  void apply(ClassHolder type, boolean mayClash) {
    List<ClassReader> above = superclasses(type);
    for (MethodHolder method : List.copyOf(type.getMethods())) {
      if (isOfInstance(method) && scoped.contains(method.getDescriptor())) {
        addScopes(type, method, above);
      } else if (isOfInstance(method) && mayClash && hidesAnotherPackages(method, above)) {
        clashes.add(method.getDescriptor());
      }
    }
    selectDefaults(type, above, mayClash);
    if (!scoped.isEmpty()) {
      type.getMethods().stream()
          .filter(method -> method.getProgram() != null && !isForwarder(method))
          .forEach(method -> Instructions.of(method.getProgram()).forEach(this::resolve));
    }
  }

  private static boolean hidesAnotherPackages(MethodReader method, List<ClassReader> above) {
    return above.stream()
        .flatMap(type -> Stream.ofNullable(type.getMethod(method.getDescriptor())))
        .anyMatch(
            other ->
                isOfInstance(other)
                    && other.getLevel() == AccessLevel.PACKAGE_PRIVATE
                    && !packageOf(other.getOwnerName()).equals(packageOf(method.getOwnerName())));
  }

  /** The method answers to its own scope's name, and to that of each method that it overrides. */
  private void addScopes(ClassHolder type, MethodHolder method, List<ClassReader> above) {
    MethodDescriptor plain = method.getDescriptor();
    if (method.getLevel() == AccessLevel.PRIVATE) {
      rename(type, method, inScope(plain, type.getName()));
    } else if (method.getLevel() == AccessLevel.PACKAGE_PRIVATE) {
      rename(type, method, inScope(plain, packageOf(type.getName())));
    } else {
      MethodDescriptor inPackage = inScope(plain, packageOf(type.getName()));
      if (above.stream().anyMatch(it -> it.getMethod(inPackage) != null)) {
        // A virtual call, since whatever overrides this one overrides that one too.
        forward(type, inPackage, method.getReference(), InvocationType.VIRTUAL);
      }
    }
  }

  private static void rename(ClassHolder type, MethodHolder method, MethodDescriptor descriptor) {
    MethodHolder renamed = new MethodHolder(descriptor);
    renamed.setLevel(method.getLevel());
    renamed.getModifiers().addAll(method.getModifiers());
    if (method.getProgram() != null) {
      renamed.setProgram(ProgramUtils.copy(method.getProgram()));
    }
    ModelUtils.copyAnnotations(method.getAnnotations(), renamed.getAnnotations());
    type.removeMethod(method);
    type.addMethod(renamed);
  }

  private void selectDefaults(ClassHolder type, List<ClassReader> above, boolean mayClash) {
    Map<MethodDescriptor, List<MethodReader>> offers = new LinkedHashMap<>();
    interfacesOf(type).stream()
        .<MethodReader>flatMap(it -> it.getMethods().stream())
        .filter(method -> !method.getName().startsWith("<") && !isForwarder(method))
        .forEach(
            it -> offers.computeIfAbsent(it.getDescriptor(), first -> new ArrayList<>()).add(it));
    offers.forEach(
        (descriptor, offered) -> {
          Optional<MethodReader> winner = mostSpecific(offered);
          if (winner.isEmpty()) {
            return;
          }
          Optional<MethodReader> inClass =
              Stream.concat(Stream.of(type), above.stream())
                  .flatMap(it -> Stream.<MethodReader>ofNullable(it.getMethod(descriptor)))
                  .filter(method -> !isForwarder(method))
                  .findFirst();
          if (inClass.isEmpty() && offered.size() > 1) {
            forward(type, descriptor, winner.get().getReference(), InvocationType.SPECIAL);
          } else if (mayClash
              && inClass.filter(it -> it.getLevel() == AccessLevel.PRIVATE).isPresent()) {
            clashes.add(descriptor);
          }
        });
  }

  /** The one default among the methods that no other of them overrides, if there is just one. */
  private Optional<MethodReader> mostSpecific(List<MethodReader> offered) {
    List<MethodReader> inherited =
        offered.stream()
            .filter(it -> isOfInstance(it) && it.getLevel() != AccessLevel.PRIVATE)
            .toList();
    List<MethodReader> defaults =
        inherited.stream()
            .filter(method -> !method.hasModifier(ElementModifier.ABSTRACT))
            .filter(method -> inherited.stream().noneMatch(other -> isBelow(other, method)))
            .toList();
    return defaults.size() == 1 ? Optional.of(defaults.get(0)) : Optional.empty();
  }

  private boolean isBelow(MethodReader lower, MethodReader upper) {
    return interfacesOf(Objects.requireNonNull(classes.get(lower.getOwnerName()))).stream()
        .anyMatch(type -> type.getName().equals(upper.getOwnerName()));
  }

  private void forward(
      ClassHolder type, MethodDescriptor descriptor, MethodReference target, InvocationType kind) {
    Program program = new Program();
    Variable self = program.createVariable();
    Variable[] arguments =
        Stream.generate(program::createVariable)
            .limit(descriptor.parameterCount())
            .toArray(Variable[]::new);
    InvokeInstruction call = Instructions.callOn(self, target, arguments);
    call.setType(kind);
    ExitInstruction exit = new ExitInstruction();
    if (!descriptor.getResultType().equals(ValueType.VOID)) {
      call.setReceiver(program.createVariable());
      exit.setValueToReturn(call.getReceiver());
    }
    BasicBlock block = program.createBasicBlock();
    block.add(call);
    block.add(exit);
    MethodHolder forwarder = new MethodHolder(descriptor);
    forwarder.setLevel(AccessLevel.PUBLIC);
    forwarder.setProgram(program);
    type.addMethod(forwarder);
    forwarders.add(forwarder.getReference());
  }

  private void resolve(Instruction instruction) {
    if (instruction instanceof InvokeInstruction call && call.getInstance() != null) {
      call.setMethod(resolve(call.getMethod()));
    } else if (instruction instanceof InvokeDynamicInstruction dynamic) {
      dynamic.getBootstrapArguments().replaceAll(this::resolve);
    }
  }

  private RuntimeConstant resolve(RuntimeConstant constant) {
    MethodHandle handle =
        constant.getKind() == RuntimeConstant.METHOD_HANDLE ? constant.getMethodHandle() : null;
    if (handle == null
        || (handle.getKind() != MethodHandleType.INVOKE_VIRTUAL
            && handle.getKind() != MethodHandleType.INVOKE_SPECIAL
            && handle.getKind() != MethodHandleType.INVOKE_INTERFACE)) {
      return constant;
    }
    MethodReference named =
        new MethodReference(handle.getClassName(), handle.getName(), handle.signature());
    MethodReference found = resolve(named);
    return found.equals(named) ? constant : new RuntimeConstant(MethodHandle.virtualCaller(found));
  }

  /** The first declaration upwards decides the scope. One of an interface has none. */
  private MethodReference resolve(MethodReference call) {
    MethodDescriptor plain = call.getDescriptor();
    ClassReader named = scoped.contains(plain) ? classes.get(call.getClassName()) : null;
    if (named == null) {
      return call;
    }
    return Stream.concat(Stream.of(named), superclasses(named).stream())
        .flatMap(
            type ->
                // A private one above was passed over by the compiler, and is none of its business.
                Stream.of(
                        plain,
                        inScope(plain, named.getName()),
                        inScope(plain, packageOf(type.getName())))
                    .flatMap(descriptor -> Stream.ofNullable(type.getMethod(descriptor))))
        .findFirst()
        .map(method -> new MethodReference(call.getClassName(), method.getDescriptor()))
        .orElse(call);
  }

  /** The nearest first. A missing one ends the list, and so does a circle in damaged files. */
  private List<ClassReader> superclasses(ClassReader type) {
    Set<ClassReader> found = new LinkedHashSet<>();
    ClassReader next = type;
    do {
      next = next.getParent() == null ? null : classes.get(next.getParent());
    } while (next != null && found.add(next));
    return List.copyOf(found);
  }

  /** Direct or not, also those of its superclasses. */
  private Set<ClassReader> interfacesOf(ClassReader type) {
    Set<ClassReader> found = new LinkedHashSet<>();
    addInterfaces(type, found);
    superclasses(type).forEach(parent -> addInterfaces(parent, found));
    return found;
  }

  private void addInterfaces(ClassReader type, Set<ClassReader> found) {
    for (String name : type.getInterfaces()) {
      ClassReader supertype = classes.get(name);
      if (supertype != null && found.add(supertype)) {
        addInterfaces(supertype, found);
      }
    }
  }

  private boolean isForwarder(MethodReader method) {
    return forwarders.contains(method.getReference());
  }

  private static boolean isOfInstance(MethodReader method) {
    return !method.hasModifier(ElementModifier.STATIC) && !method.getName().startsWith("<");
  }

  private static MethodDescriptor inScope(MethodDescriptor plain, String scope) {
    return new MethodDescriptor(plain.getName() + SCOPE_MARK + scope, plain.getSignature());
  }

  /** With its last dot, so that it is no class's name. */
  private static String packageOf(String className) {
    return className.substring(0, className.lastIndexOf('.') + 1);
  }
}
