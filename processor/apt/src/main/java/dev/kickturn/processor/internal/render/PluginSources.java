package dev.kickturn.processor.internal.render;

import static javax.lang.model.element.Modifier.FINAL;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import dev.kickturn.bindings.internal.Declaration;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.source.JavaSource;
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
    for (Declaration declaration : plugin.declarations()) {
      String home = ClassName.get(declaration.type()).packageName();
      sources.add(JavaSource.of(home, declaration.binding()));
    }
    plugin
        .json()
        .forEach((name, type) -> sources.add(JavaSource.of(name.packageName(), type.write(name))));
    byPackage.forEach((name, same) -> sources.add(BinderSource.render(name, same, packageName)));
    sources.add(EntrySource.render(packageName, pluginName, plugin, binders));
    return sources;
  }

  /** An empty class. Writing a file is the only way to ask for another round. */
  public static JavaSource placeholder(String packageName, int round) {
    return JavaSource.of(
        packageName,
        TypeSpec.classBuilder("KickturnRound" + round).addModifiers(FINAL).build(),
        List.of("It is empty, and only makes the compiler show what other processors generated."));
  }
}
