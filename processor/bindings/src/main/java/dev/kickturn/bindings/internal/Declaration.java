package dev.kickturn.bindings.internal;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.TypeElement;

/**
 * An interface with {@code @GameApi}, as far as it could be read.
 *
 * @param handles the methods of each kind of object that its calls take or give
 * @param unresolved whether it names a type that does not exist, or not yet
 */
public record Declaration(
    TypeElement type,
    List<Call> calls,
    Map<ClassName, List<Call>> handles,
    List<Fault> faults,
    boolean unresolved) {

  public static boolean isOne(TypeElement type) {
    return Mirrors.has(type, Names.GAME_API);
  }

  public static Declaration read(TypeElement type, ProcessingEnvironment environment) {
    return new DeclarationReader(type, environment).read();
  }

  /** The class that implements the interface. Its constructor takes the plugin's link. */
  public static ClassName bindingOf(ClassName declared) {
    return ClassName.get(
        declared.packageName(), String.join("_", declared.simpleNames()) + "_Binding");
  }

  public static List<String> permissionsOf(TypeElement type) {
    return Mirrors.value(type, Names.GAME_API, "permission").stream()
        .flatMap(given -> given instanceof List<?> values ? values.stream() : Stream.empty())
        .map(value -> ((AnnotationValue) value).getValue().toString())
        .toList();
  }

  public boolean isSound() {
    return faults.isEmpty() && !unresolved;
  }

  /** The binding of a {@linkplain #isSound() sound} declaration. */
  public TypeSpec binding() {
    return new BindingSource(this).write();
  }
}
