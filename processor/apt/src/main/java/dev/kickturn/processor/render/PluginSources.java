package dev.kickturn.processor.render;

import com.palantir.javapoet.ClassName;
import dev.kickturn.processor.model.Plugin;
import java.util.ArrayList;
import java.util.List;

/** All the code that is generated for a plugin's classes. */
public final class PluginSources {
  private PluginSources() {}

  public static List<JavaSource> render(String packageName, String pluginName, Plugin plugin) {
    List<Binder> binders = Binder.allOf(plugin);
    List<JavaSource> sources = new ArrayList<>();
    binders.forEach(binder -> sources.add(BinderSource.render(binder, packageName)));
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
