package dev.kickturn.processor;

import com.google.auto.service.AutoService;
import dev.kickturn.binding.GameApi;
import dev.kickturn.internal.link.InGame;
import dev.kickturn.processor.internal.read.Annotations;
import java.util.HashSet;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Claims Kickturn's annotations, so that {@code -Xlint:processing} does not call them unclaimed.
 * javac starts no further processor once all annotations are claimed, so this one must come after
 * {@link KickturnProcessor} in the service file, which is sorted by name.
 */
@AutoService(Processor.class)
public final class OwnAnnotationsClaim extends AbstractProcessor {
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    Set<String> claimed = new HashSet<>(Annotations.OURS);
    claimed.add(GameApi.class.getPackageName() + ".*");
    claimed.add(InGame.class.getName());
    return claimed;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // They are our own, and claiming them is the job.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return true;
  }
}
