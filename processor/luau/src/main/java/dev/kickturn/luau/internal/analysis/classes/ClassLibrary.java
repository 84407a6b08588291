package dev.kickturn.luau.internal.analysis.classes;

import dev.kickturn.classlib.internal.Luau;
import dev.kickturn.luau.internal.ir.ExportException;
import dev.kickturn.luau.internal.ir.JavaNames;
import dev.kickturn.luau.internal.ir.Origin;
import dev.kickturn.luau.internal.ir.Support;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.resource.ResourceProvider;

/**
 * Every class that a plugin can use: its own, its libraries', the API, and for {@code java.*} the
 * overlay on top of the available part of TeaVM's class library. The real JDK is never read.
 */
public final class ClassLibrary implements ClassHolderSource, AutoCloseable {
  private static final Pattern GENERATED =
      Pattern.compile("(.*\\.)?Kickturn(Binder|Entry)|.*_Binding(\\$.*)?");

  private static final Pattern ENGLISH_BUNDLE =
      Pattern.compile("(?!META-INF/|.*_(?!en)[a-z]{2}(_[A-Z]{2})?\\.properties).*\\.properties");

  private final ReferenceCache references = new ReferenceCache();
  private final BundledClasses bundled = new BundledClasses(references);
  private final Overlay overlay = new Overlay(bundled::ours, references);
  private final Map<Path, ClassFiles> classPath = new LinkedHashMap<>();
  private final Map<String, Optional<ClassHolder>> classes = new HashMap<>();
  private final Map<String, Path> entries = new HashMap<>();
  private final Set<String> fromTeaVm = new HashSet<>();

  private final MethodSelection selection;

  /** The descriptors are the {@link #clashes()} of all earlier tries. */
  public ClassLibrary(List<Path> entries, String entryClass, Set<MethodDescriptor> clashed) {
    selection = new MethodSelection(this, clashed);
    try {
      entries.forEach(entry -> classPath.computeIfAbsent(entry, this::open));
    } catch (ExportException e) {
      close();
      throw e;
    }
    classes.put(Launcher.MAIN.getClassName(), Optional.of(Launcher.generate(entryClass)));
  }

  @Override
  public @Nullable ClassHolder get(String name) {
    Optional<ClassHolder> type = classes.get(name);
    if (type == null) {
      type = Optional.ofNullable(overlay.apply(name, () -> original(name)));
      classes.put(name, type);
      type.ifPresent(loaded -> selection.apply(loaded, entries.containsKey(name)));
    }
    return type.orElse(null);
  }

  /** If there are any, some calls in the classes given so far would run the wrong method. */
  public Set<MethodDescriptor> clashes() {
    return selection.clashes();
  }

  /** The entry of the class path that a class was read from. */
  public Optional<Path> entryOf(String className) {
    return Optional.ofNullable(entries.get(className));
  }

  /** Whether the jar of a class has texts that the JVM could find for the game's locales. */
  public boolean mayHaveEnglishBundle(String className) {
    Path jar = entries.get(className);
    if (jar == null) {
      return true;
    }
    try (ZipFile files = new ZipFile(jar.toFile())) {
      return files.stream().anyMatch(file -> ENGLISH_BUNDLE.matcher(file.getName()).matches());
    } catch (IOException e) {
      throw new ExportException(jar + " cannot be read as a jar: " + e.getMessage());
    }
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

  /** Whether it is the author's own work, which comes first or in a folder. */
  public boolean isOwn(String className) {
    return isAuthors(className)
        && entryOf(className)
            .filter(it -> it.equals(classPath.keySet().iterator().next()) || Files.isDirectory(it))
            .isPresent();
  }

  /** A lambda's class counts as the one that it stands in. */
  public Origin originOf(String className) {
    String name = JavaNames.isLambda(className) ? JavaNames.topLevelClass(className) : className;
    if (isOwn(name)) {
      return GENERATED.matcher(name).matches() ? Origin.GENERATED : Origin.OWN;
    } else if (isAuthors(name)) {
      return Origin.DEPENDENCY;
    }
    return name.startsWith("dev.kickturn.") && !name.startsWith(Luau.class.getPackageName())
        ? Origin.API
        : Origin.STANDARD;
  }

  @Override
  public void close() {
    classPath.values().forEach(entry -> entry.files().close());
  }

  public ReferenceCache references() {
    return references;
  }

  private ClassFiles open(Path entry) {
    try {
      return new ClassFiles(ResourceProvider.ofClassPath(List.of(entry.toFile())), references);
    } catch (UncheckedIOException e) {
      throw new ExportException(entry + " cannot be read as a jar: " + reason(e));
    }
  }

  private @Nullable ClassHolder original(String name) {
    if (name.endsWith(Support.ONLY_NAMED)) {
      return new ClassHolder(name);
    }
    if (name.startsWith("java.") || name.startsWith("org.teavm.")) {
      ClassHolder type = Availability.isAvailable(name) ? bundled.teaVms(name) : null;
      if (type != null) {
        fromTeaVm.add(name);
      }
      return type;
    }
    if (Availability.isWithheld(name)) {
      return null;
    }
    for (Map.Entry<Path, ClassFiles> entry : classPath.entrySet()) {
      ClassHolder type = read(name, entry.getKey(), entry.getValue());
      if (type != null) {
        entries.put(name, entry.getKey());
        return type;
      }
    }
    return bundled.ours(name);
  }

  private static @Nullable ClassHolder read(String name, Path entry, ClassFiles files) {
    try {
      return files.get(name);
    } catch (RuntimeException e) {
      String why =
          e instanceof UncheckedIOException failure
              ? reason(failure)
              : "it is damaged, or for a Java that is too new (" + e + ")";
      throw new ExportException("The class " + name + " in " + entry + " cannot be read: " + why);
    }
  }

  private static @Nullable String reason(UncheckedIOException failure) {
    return Objects.requireNonNull(failure.getCause()).getMessage();
  }
}
