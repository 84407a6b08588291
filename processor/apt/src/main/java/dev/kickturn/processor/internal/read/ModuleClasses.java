package dev.kickturn.processor.internal.read;

import dev.kickturn.processor.internal.diagnostics.Report;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The classes of the module being compiled. It keeps names, as an element lasts only a round. */
public final class ModuleClasses {
  private final Elements elements;
  private final EarlierBuild earlier;
  private final SortedSet<String> compiled = new TreeSet<>();
  private @Nullable String moduleName;
  private boolean usesKickturn;

  public ModuleClasses(ProcessingEnvironment environment) {
    elements = environment.getElementUtils();
    earlier = new EarlierBuild(environment.getFiler());
  }

  /** Takes in a round's classes with those nested in them, and returns the annotated ones. */
  public List<TypeElement> add(Collection<TypeElement> types) {
    List<TypeElement> annotated = new ArrayList<>();
    for (TypeElement type : types) {
      compiled.add(type.getQualifiedName().toString());
      ModuleElement module = elements.getModuleOf(type);
      moduleName = module == null ? null : module.getQualifiedName().toString();
      if (isAnnotated(type)) {
        annotated.add(type);
        usesKickturn = true;
      }
      annotated.addAll(add(ElementFilter.typesIn(type.getEnclosedElements())));
    }
    return annotated;
  }

  public boolean usesKickturn() {
    return usesKickturn;
  }

  /** Whether the class is a source of this compile. */
  public boolean isCompiled(String qualifiedName) {
    return compiled.contains(qualifiedName);
  }

  /** Whether the class is compiled now, or was compiled into the same folder before. */
  boolean contains(TypeElement type) {
    return isCompiled(type.getQualifiedName().toString())
        || earlier.hasClassFile(elements.getBinaryName(type).toString());
  }

  /** The sources, and the plugin's classes that only an earlier compile saw, sorted by name. */
  List<TypeElement> all(Report report) {
    SortedSet<String> names = new TreeSet<>(compiled);
    names.addAll(earlier.pluginClasses(name -> find(name) != null, report));
    return names.stream().map(this::find).filter(Objects::nonNull).toList();
  }

  /** Whether no class has an annotation that makes it part of a plugin. */
  public boolean hasNoAnnotation() {
    return all(new Report()).stream().noneMatch(ModuleClasses::isAnnotated);
  }

  public boolean hasKotlin() {
    return all(new Report()).stream().anyMatch(KotlinStubs::isKotlin);
  }

  static boolean isAnnotated(TypeElement type) {
    return Annotations.hasOurs(type) || !Annotations.handlersOf(type).isEmpty();
  }

  /** Without a module to look in, javac would search every module of the JDK for each name. */
  @Nullable TypeElement find(String name) {
    ModuleElement module = moduleName == null ? null : elements.getModuleElement(moduleName);
    TypeElement type = module == null ? null : elements.getTypeElement(module, name);
    return type != null ? type : elements.getTypeElement(name);
  }
}
