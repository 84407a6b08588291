package dev.kickturn.processor.render;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import java.util.Collection;
import java.util.stream.Stream;

/** Names one method's variables after their types. */
final class Variables {
  private final NameAllocator names = new NameAllocator();

  /**
   * @param types all that the method may name, since a variable would hide a package or class that
   *     is spelled like it
   */
  Variables(Collection<ClassName> types) {
    names.newName("game");
    names.newName("event");
    names.newName("thrown");
    types.stream()
        .flatMap(
            type ->
                Stream.of(
                    type.canonicalName().split("\\.", 2)[0], type.topLevelClassName().simpleName()))
        .distinct()
        .forEach(names::newName);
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
