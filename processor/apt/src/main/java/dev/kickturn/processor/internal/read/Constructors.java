package dev.kickturn.processor.internal.read;

import dev.kickturn.processor.internal.read.Supplies.Supply;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Chooses among a class's constructors. */
final class Constructors {
  private final Supplies supplies;
  private final Map<TypeElement, Boolean> constructible = new HashMap<>();

  Constructors(Supplies supplies) {
    this.supplies = supplies;
  }

  /**
   * The longest constructors whose every parameter can be supplied. One that asks for a library's
   * class counts only if no other is usable, since it may be meant for tests. A class's only
   * constructor is returned in any case, so that a fault is reported at the very parameter.
   */
  List<ExecutableElement> best(TypeElement type) {
    List<ExecutableElement> candidates = candidates(type);
    if (candidates.size() == 1) {
      return candidates;
    }
    List<ExecutableElement> usable = candidates.stream().filter(this::canCall).toList();
    if (!usable.stream().allMatch(this::needsLibrary)) {
      usable = usable.stream().filter(each -> !needsLibrary(each)).toList();
    }
    int most = usable.stream().mapToInt(each -> each.getParameters().size()).max().orElse(0);
    return usable.stream()
        .filter(each -> each.getParameters().size() == most)
        .sorted(Comparator.comparing(Declarations::signature))
        .toList();
  }

  /** Of another module's class, only the public constructors count. */
  private List<ExecutableElement> candidates(TypeElement type) {
    boolean own = supplies.homeOf(type) == Supplies.Home.MODULE;
    return Declarations.constructors(type).stream()
        .filter(constructor -> own || Declarations.isPublic(constructor))
        .toList();
  }

  private boolean needsLibrary(ExecutableElement constructor) {
    return constructor.getParameters().stream()
        .anyMatch(parameter -> Supplies.isFromLibrary(supplies.of(parameter.asType())));
  }

  private boolean canCall(ExecutableElement constructor) {
    return constructor.getParameters().stream()
        .allMatch(parameter -> canSupply(supplies.of(parameter.asType()), constructor));
  }

  private boolean canSupply(Supply supply, ExecutableElement constructor) {
    if (supply instanceof Supplies.Constructed constructed) {
      boolean copies = constructed.component().equals(constructor.getEnclosingElement());
      return !copies && canConstruct(constructed.component());
    }
    return supply instanceof Supplies.FromGame
        || supply instanceof Supplies.AsJson
        || supply instanceof Supplies.OwnName
        || supply instanceof Supplies.Unresolved;
  }

  /** A cycle counts as possible, so that it is reported and no shorter constructor hides it. */
  boolean canConstruct(TypeElement type) {
    Boolean known = constructible.putIfAbsent(type, true);
    if (known != null) {
      return known;
    }
    boolean possible =
        KotlinStubs.objectField(type).isPresent()
            || candidates(type).stream().anyMatch(this::canCall);
    constructible.put(type, possible);
    return possible;
  }
}
