package dev.kickturn.luau.internal.analysis.classes;

import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.parsing.RenamingClassHolderSource;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;

/** The classes that come with the compiler: Kickturn's own, and TeaVM's class library. */
final class BundledClasses {
  private static final ClassLoader LOADER = BundledClasses.class.getClassLoader();

  private final ClassFiles files;
  private final Map<String, Optional<ClassHolder>> teaVmsFiles = new HashMap<>();
  private final ClassHolderSource teaVm;

  BundledClasses(ReferenceCache references) {
    files = new ClassFiles(new Files(), references);
    // TeaVM asks for each file three times.
    ClassHolderSource readOnce =
        name ->
            teaVmsFiles
                .computeIfAbsent(name, absent -> Optional.ofNullable(files.get(name)))
                .orElse(null);
    teaVm =
        new RenamingClassHolderSource(
            files.files(),
            references,
            readOnce,
            DefaultSubstituteClassNameMapping.createWithSPI(LOADER));
  }

  /** A class of the API or the overlay, by the name that it was compiled with. */
  @Nullable ClassHolder ours(String name) {
    return files.get(name);
  }

  /** TeaVM's version of a class of the JDK, or one of its own. */
  @Nullable ClassHolder teaVms(String name) {
    return teaVm.get(name);
  }

  /** Hides the real JDK, and whatever else the compiler runs with. */
  private static final class Files implements ResourceProvider {
    private final ResourceProvider all = new ClasspathResourceProvider(LOADER);

    @Override
    public Iterator<Resource> getResources(String path) {
      return path.startsWith("dev/kickturn/") || path.startsWith("org/teavm/")
          ? all.getResources(path)
          : Collections.emptyIterator();
    }

    @Override
    public void close() {}
  }
}
