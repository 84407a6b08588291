package dev.kickturn.processor.internal.model;

import com.palantir.javapoet.ClassName;
import dev.kickturn.bindings.internal.Declaration;
import dev.kickturn.bindings.internal.JsonType;
import dev.kickturn.formats.internal.manifest.Manifest;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * All that the annotations of a module say.
 *
 * @param components each after those that its constructor needs
 * @param replacements by their class's qualified name, then as written
 * @param handlers by their class's qualified name, then their own
 * @param permissions for each, the author's classes and methods that need it
 * @param declarations those whose bindings this compile writes
 * @param declared the calls and events of the declarations that are not the SDK's
 */
public record Plugin(
    List<Component> components,
    List<Replacement> replacements,
    List<Handler> handlers,
    Animations animations,
    SortedMap<String, SortedSet<String>> permissions,
    List<Declaration> declarations,
    List<Manifest.Declared> declared,
    Map<ClassName, JsonType> json) {

  public Plugin withHandlers(List<Handler> handlers) {
    return new Plugin(
        components, replacements, handlers, animations, permissions, declarations, declared, json);
  }

  public Plugin withAnimations(Animations animations) {
    return new Plugin(
        components, replacements, handlers, animations, permissions, declarations, declared, json);
  }
}
