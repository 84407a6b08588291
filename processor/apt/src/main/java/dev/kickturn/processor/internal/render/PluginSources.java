package dev.kickturn.processor.internal.render;

import com.palantir.javapoet.ClassName;
import dev.kickturn.processor.internal.model.Plugin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** All the code that is generated for a plugin's classes. */
public final class PluginSources {
  private PluginSources() {}

  public static List<JavaSource> render(String packageName, String pluginName, Plugin plugin) {
    List<Binder> binders = Binder.allOf(plugin);
    List<JavaSource> sources = new ArrayList<>();
    Map<ClassName, List<Binder>> byPackage = new TreeMap<>();
    for (Binder binder : binders) {
      byPackage
          .computeIfAbsent(Binder.nameFor(binder.target().name()), name -> new ArrayList<>())
          .add(binder);
    }
    byPackage.forEach((name, same) -> sources.add(BinderSource.render(name, same, packageName)));
    sources.add(EntrySource.render(packageName, pluginName, plugin, binders));
    return sources;
  }

  /** A file that declares nothing. Writing a file is the only way to ask for another round. */
  public static JavaSource placeholder(String packageName, int round) {
    return new JavaSource(
        ClassName.get(packageName, "KickturnRound" + round),
        """
        // %s
        // It is empty, and only makes the compiler show what other processors generated.
        package %s;
        """
            .formatted(JavaSource.NOTICE, packageName));
  }
}
