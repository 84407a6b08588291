package dev.kickturn.bindings.internal;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Writes the bindings of the API's own declarations. A plugin's processor has more to check. */
@SupportedAnnotationTypes("dev.kickturn.binding.GameApi")
public final class SdkProcessor extends AbstractProcessor {
  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement annotation : annotations) {
      ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation)).forEach(this::bind);
    }
    return false;
  }

  private void bind(TypeElement type) {
    Declaration declaration = Declaration.read(type, processingEnv);
    for (Fault fault : declaration.faults()) {
      processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, fault.text(), fault.place());
    }
    if (declaration.isSound()) {
      try {
        JavaFile.builder(ClassName.get(type).packageName(), declaration.binding())
            .build()
            .writeTo(processingEnv.getFiler());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
