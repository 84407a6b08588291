package dev.kickturn.maven;

import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.read.Annotations;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds Kickturn's annotations that are in the class files but not in the manifest. kapt leaves out
 * of its stubs whatever Java cannot name, and says nothing, so no processor can report those.
 */
final class UnseenAnnotations {
  /** What Kotlin adds to the name of a function that takes or returns a value class. */
  private static final Pattern VALUE_CLASS_HASH = Pattern.compile("-[\\w-]{7}$");

  private static final String NOT_SHOWN =
      "the annotation processor was not shown it. Run `mvn clean`, and build again";

  private final Set<String> seen = new HashSet<>();
  private final List<String> faults = new ArrayList<>();

  private UnseenAnnotations() {}

  private UnseenAnnotations(Manifest manifest) {
    manifest.replacements().forEach(each -> seen.add(key(each.declaredBy())));
    for (Manifest.Handler each : manifest.handlers()) {
      seen.add(key(each.method().isEmpty() ? each.type() : each.type() + "#" + each.method()));
    }
  }

  /** A line for each, which starts with its source file. */
  static List<String> in(PluginFiles classes, Manifest manifest) {
    return new UnseenAnnotations(manifest).search(classes);
  }

  /** Whether any class has one at all. */
  static boolean anyIn(PluginFiles classes) {
    return !all(classes).isEmpty();
  }

  /** For classes without a manifest: those that no processor could have seen. */
  static List<String> hiddenIn(PluginFiles classes) {
    return all(classes).stream().filter(fault -> !fault.contains(NOT_SHOWN)).toList();
  }

  private static List<String> all(PluginFiles classes) {
    return new UnseenAnnotations().search(classes);
  }

  private List<String> search(PluginFiles classes) {
    classes.readAll().forEach(this::checkFile);
    return faults.stream().distinct().toList();
  }

  private void checkFile(String path, byte[] bytes) {
    if (!path.endsWith(".class")) {
      return;
    }
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
    if (!seen.contains(key(type.name))) {
      ours(type.invisibleAnnotations)
          .ifPresent(it -> add(type, it, simpleName(type), whyHidden(type).orElse(NOT_SHOWN)));
    }
    for (MethodNode method : type.methods) {
      if (!isCopy(type, method)) {
        ours(method.invisibleAnnotations).ifPresent(it -> checkMethod(type, method, it));
      }
    }
  }

  private void checkMethod(ClassNode type, MethodNode method, String annotation) {
    // An internal function has $ and its module's name added.
    String name = isKotlin(type) ? method.name.replaceFirst("(?<=.)\\$[^$]*$", "") : method.name;
    boolean synthetic = (method.access & Opcodes.ACC_SYNTHETIC) != 0;
    if (!synthetic && seen.contains(key(type.name + "#" + name))) {
      return;
    }
    String written = VALUE_CLASS_HASH.matcher(name).replaceFirst("");
    String shown = SourceVersion.isIdentifier(written) ? written : "`" + written + "`";
    String why = whyHidden(type).orElseGet(() -> whyHidden(name, synthetic));
    add(type, annotation, simpleName(type) + "." + shown, why);
  }

  private static Optional<String> whyHidden(ClassNode type) {
    if (type.outerClass != null) {
      return Optional.of(
          "it is in a local class or an object expression. Move it to a named class");
    }
    return Stream.of(type.name.split("[/$]"))
        .filter(part -> !part.isEmpty() && !SourceVersion.isName(part))
        .findFirst()
        .map(
            part ->
                "kapt hides all that is in `"
                    + part
                    + "`, a name that Java does not allow. Rename it");
  }

  private static String whyHidden(String function, boolean synthetic) {
    if (VALUE_CLASS_HASH.matcher(function).find()) {
      return "kapt hides a function that takes or returns a value class, such as Duration or"
          + " Result. Let it return Unit, or give it a @JvmName";
    }
    if (!SourceVersion.isName(function)) {
      return "kapt hides a function whose name Java does not allow. Rename it, or give it a @JvmName";
    }
    return synthetic
        ? "kapt hides a function that Java cannot call. Remove @JvmSynthetic, \"reified\" or a"
            + " hidden deprecation"
        : NOT_SHOWN;
  }

  /** A bridge, or the outer class's twin of a companion's function, repeats its annotations. */
  private static boolean isCopy(ClassNode type, MethodNode method) {
    boolean isObject = type.fields.stream().anyMatch(field -> field.name.equals("INSTANCE"));
    return (method.access & Opcodes.ACC_BRIDGE) != 0
        || ((method.access & Opcodes.ACC_STATIC) != 0
            && names(method.visibleAnnotations).anyMatch("kotlin.jvm.JvmStatic"::equals)
            && !isObject);
  }

  private void add(ClassNode type, String annotation, String declaration, String why) {
    String file = type.sourceFile == null ? type.name + ".class" : type.sourceFile;
    faults.add(file + ": " + Message.UNSEEN_ANNOTATION.text(annotation, declaration, why));
  }

  /** The simple name of the first, where a container of repeats counts as what it holds. */
  private static Optional<String> ours(@Nullable List<AnnotationNode> annotations) {
    return names(annotations)
        .filter(Annotations.OURS::contains)
        .findFirst()
        .map(name -> name.replaceFirst("\\.List$", "").replaceFirst(".*\\.", ""));
  }

  private static boolean isKotlin(ClassNode type) {
    return names(type.visibleAnnotations).anyMatch("kotlin.Metadata"::equals);
  }

  private static Stream<String> names(@Nullable List<AnnotationNode> annotations) {
    return Stream.ofNullable(annotations)
        .flatMap(List::stream)
        .map(annotation -> key(Type.getType(annotation.desc).getInternalName()));
  }

  private static String simpleName(ClassNode type) {
    return key(type.name.substring(type.name.lastIndexOf('/') + 1));
  }

  /** The same for a class's qualified name and its name in a class file. */
  private static String key(String name) {
    return name.replace('/', '.').replace('$', '.');
  }
}
