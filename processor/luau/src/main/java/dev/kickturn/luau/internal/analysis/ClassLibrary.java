package dev.kickturn.luau.internal.analysis;

import dev.kickturn.luau.internal.ExportException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceBytecodeClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * Every class that a plugin can use: its own, its libraries', the API, and for {@code java.*} the
 * overlay on top of the available part of TeaVM's class library. The real JDK is never read.
 */
public final class ClassLibrary implements ClassHolderSource, AutoCloseable {
  private static final ClassLoader TOOL = ClassLibrary.class.getClassLoader();

  private final ReferenceCache references = new ReferenceCache();
  private final ResourceProvider tool =
      new PreparedClasses(toolResources(path -> path.matches("(dev/kickturn|org/teavm)/.*")));
  private final ClassHolderSource ours = new ResourceBytecodeClassHolderSource(tool, references);
  private final ClassHolderSource teaVm = new ClasspathClassHolderSource(tool, references, TOOL);
  private final Overlay overlay = new Overlay(ours, references);
  private final Map<Path, ResourceProvider> classPath = new LinkedHashMap<>();
  private final Map<String, Optional<ClassHolder>> classes = new HashMap<>();
  private final Map<String, Path> entries = new HashMap<>();
  private final Set<String> fromTeaVm = new HashSet<>();

  public ClassLibrary(List<Path> entries, String entryClass) {
    entries.forEach(
        entry ->
            classPath.put(
                entry, new PreparedClasses(ResourceProvider.ofClassPath(List.of(entry.toFile())))));
    GameClasses.generate(entryClass)
        .forEach(type -> classes.put(type.getName(), Optional.of(type)));
  }

  @Override
  public @Nullable ClassHolder get(String name) {
    return classes
        .computeIfAbsent(
            name, absent -> Optional.ofNullable(overlay.apply(name, () -> original(name))))
        .orElse(null);
  }

  /** The entry of the class path that a class was read from. */
  public Optional<Path> entryOf(String className) {
    return Optional.ofNullable(entries.get(className));
  }

  public boolean isFromTeaVm(String className) {
    return fromTeaVm.contains(className);
  }

  /** Whether its lines mean something to the author, so that errors should point at them. */
  public boolean isAuthors(String className) {
    return entries.containsKey(className)
        && !className.startsWith("kotlin.")
        && !className.startsWith("kotlinx.")
        && !className.startsWith("dev.kickturn.kotlin.");
  }

  @Override
  public void close() {
    classPath.values().forEach(ResourceProvider::close);
  }

  ReferenceCache references() {
    return references;
  }

  ResourceProvider toolResources() {
    return tool;
  }

  private @Nullable ClassHolder original(String name) {
    if (name.startsWith("java.") || name.startsWith("org.teavm.")) {
      ClassHolder type = Availability.isAvailable(name) ? teaVm.get(name) : null;
      if (type != null) {
        fromTeaVm.add(name);
      }
      return type;
    }
    if (Availability.isWithheld(name)) {
      return null;
    }
    for (Map.Entry<Path, ResourceProvider> entry : classPath.entrySet()) {
      ClassHolder type = read(name, entry.getKey(), entry.getValue());
      if (type != null) {
        entries.put(name, entry.getKey());
        return type;
      }
    }
    return ours.get(name);
  }

  private @Nullable ClassHolder read(String name, Path entry, ResourceProvider resources) {
    try {
      return new ResourceBytecodeClassHolderSource(resources, references).get(name);
    } catch (RuntimeException e) {
      throw new ExportException("The class " + name + " in " + entry + " cannot be read: " + e);
    }
  }

  private static ResourceProvider toolResources(Predicate<String> visible) {
    ResourceProvider all = new ClasspathResourceProvider(TOOL);
    return new ResourceProvider() {
      @Override
      public Iterator<Resource> getResources(String path) {
        return visible.test(path) ? all.getResources(path) : Collections.emptyIterator();
      }

      @Override
      public void close() {}
    };
  }
}
