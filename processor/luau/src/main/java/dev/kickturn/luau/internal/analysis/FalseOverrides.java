package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.ExportException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassReader;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;

/**
 * Refuses a method that looks like an override of a package-private one in another package. Java
 * keeps the two apart, but TeaVM's analysis and the method tables go by the descriptor alone.
 */
final class FalseOverrides {
  private final Analysis analysis;

  FalseOverrides(Analysis analysis) {
    this.analysis = analysis;
  }

  void refuseIfAny(Collection<String> reachedClasses) {
    List<String> faults =
        reachedClasses.stream()
            .filter(analysis::isAuthors)
            .flatMap(name -> analysis.findType(name).stream())
            .<MethodReader>flatMap(type -> type.getMethods().stream())
            .filter(method -> isVirtual(method) && analysis.isUsed(method.getReference()))
            .flatMap(method -> fault(method).stream())
            .sorted()
            .toList();
    if (!faults.isEmpty()) {
      throw new ExportException(String.join("\n", faults));
    }
  }

  private Optional<String> fault(MethodReader method) {
    return inherited(analysis.type(method.getOwnerName()), method)
        .filter(other -> other.getLevel() == AccessLevel.PACKAGE_PRIVATE)
        .filter(other -> !packageOf(other).equals(packageOf(method)))
        .map(
            other ->
                "[FalseOverride] %s.%s does not override the package-private method of %s, but would in the game. Rename one of them."
                    .formatted(method.getOwnerName(), method.getName(), other.getOwnerName()));
  }

  /** The nearest method of a superclass with the same descriptor. */
  private Optional<MethodReader> inherited(ClassReader type, MethodReader method) {
    return Optional.ofNullable(type.getParent())
        .flatMap(analysis::findType)
        .flatMap(
            parent ->
                Optional.ofNullable(parent.getMethod(method.getDescriptor()))
                    .filter(FalseOverrides::isVirtual)
                    .or(() -> inherited(parent, method)));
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
