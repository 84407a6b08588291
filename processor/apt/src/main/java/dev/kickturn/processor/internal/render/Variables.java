package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Names one method's variables after their types. */
final class Variables {
  private final NameAllocator names = new NameAllocator();

  /**
   * @param types all that the method may name, since a variable would hide a package or class that
   *     is spelled like it
   */
  Variables(Collection<ClassName> types) {
    Set<String> taken =
        new HashSet<>(
            List.of(ApiCalls.GAME.name(), ApiCalls.EVENT, ApiCalls.THROWN, "dev", "java"));
    for (ClassName type : types) {
      taken.add(type.canonicalName().split("\\.", 2)[0]);
      taken.add(type.topLevelClassName().simpleName());
    }
    taken.forEach(this::fresh);
  }

  String declare(ClassName type) {
    String name = type.simpleName();
    return names.newName(Character.toLowerCase(name.charAt(0)) + name.substring(1), type);
  }

  String fresh(String suggestion) {
    return names.newName(suggestion);
  }

  String get(ClassName type) {
    return names.get(type);
  }
}
