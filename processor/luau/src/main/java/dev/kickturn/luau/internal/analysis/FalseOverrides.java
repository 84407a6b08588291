package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.ir.SourceLines;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassReader;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;

/**
 * Refuses a method that only looks like an override: of a package-private one in another package,
 * or as a private one, of a default method. Java keeps the two apart, but TeaVM's analysis and the
 * method tables go by the descriptor alone.
 */
final class FalseOverrides {
  private final Analysis analysis;
  private final ClassReaderSource classes;

  FalseOverrides(Analysis analysis, ClassReaderSource classes) {
    this.analysis = analysis;
    this.classes = classes;
  }

  void refuseIfAny(Collection<String> reachedClasses) {
    List<String> faults =
        reachedClasses.stream()
            .filter(analysis::isAuthors)
            .flatMap(name -> analysis.findType(name).stream())
            .flatMap(type -> Stream.concat(acrossPackages(type), overDefaults(type)))
            .distinct()
            .sorted()
            .toList();
    if (!faults.isEmpty()) {
      throw new ExportException(String.join("\n", faults));
    }
  }

  private Stream<String> acrossPackages(ClassReader type) {
    return type.getMethods().stream()
        .filter(method -> isVirtual(method) && analysis.isUsed(method.getReference()))
        .flatMap(
            method ->
                inherited(method)
                    .filter(other -> other.getLevel() == AccessLevel.PACKAGE_PRIVATE)
                    .filter(other -> !packageOf(other).equals(packageOf(method)))
                    .map(other -> fault(method, "package-private", other))
                    .stream());
  }

  private Stream<String> overDefaults(ClassReader type) {
    return classes
        .getAncestors(type.getName())
        .filter(above -> above.hasModifier(ElementModifier.INTERFACE))
        .<MethodReader>flatMap(above -> above.getMethods().stream())
        .filter(method -> isVirtual(method) && !method.hasModifier(ElementModifier.ABSTRACT))
        .flatMap(
            method ->
                Stream.ofNullable(
                        classes.resolveImplementation(type.getName(), method.getDescriptor()))
                    .filter(found -> !isVirtual(found) && analysis.isUsed(found.getReference()))
                    .map(found -> fault(found, "default", method)));
  }

  /** The nearest method of a superclass with the same descriptor. */
  private Optional<MethodReader> inherited(MethodReader method) {
    return classes
        .overriddenMethods(method.getReference())
        .skip(1)
        .filter(FalseOverrides::isVirtual)
        .findFirst();
  }

  private static String fault(MethodReader method, String kind, MethodReader other) {
    return SourceLines.startOf(method)
        + "[FalseOverride] %s.%s does not override the %s method of %s, but would in the game. Rename one of them."
            .formatted(method.getOwnerName(), method.getName(), kind, other.getOwnerName());
  }

  private static boolean isVirtual(MethodReader method) {
    return !method.hasModifier(ElementModifier.STATIC)
        && method.getLevel() != AccessLevel.PRIVATE
        && !method.getName().startsWith("<");
  }

  private static String packageOf(MethodReader method) {
    return method.getOwnerName().substring(0, method.getOwnerName().lastIndexOf('.') + 1);
  }
}
