package dev.kickturn.processor;

import com.google.auto.service.AutoService;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Turns a module's annotated classes and clips into a plugin. It asks for every annotation, since
 * that is the only way to run on a module that has none, and so it must claim none: {@link
 * OwnAnnotationsClaim} does that.
 */
@AutoService(Processor.class)
public final class KickturnProcessor extends AbstractProcessor {
  private @Nullable PluginBuild build;

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    build = new PluginBuild(environment);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of("*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Options.KEYS;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Objects.requireNonNull(build, "init was not called").advance(round);
    return false;
  }
}
