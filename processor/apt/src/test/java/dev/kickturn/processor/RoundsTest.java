package dev.kickturn.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

class RoundsTest extends ProjectTest {
  private static final String PLAIN = "class Plain%s {}";
  private static final String ANNOTATED =
      "class Made { @OnLoad void load(Log log) { log.info(\"made\"); } }";

  /** Another processor, which writes the next of its classes in each round; none for "". */
  private static class Generator extends AbstractProcessor {
    private final List<String> sources;
    private final List<String> offered = new ArrayList<>();
    private int round;

    Generator(String... sources) {
      this.sources = List.of(sources);
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return Set.of("*");
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
      annotations.forEach(annotation -> offered.add(annotation.getSimpleName().toString()));
      String source = round < sources.size() ? sources.get(round) : "";
      round++;
      if (!source.isEmpty()) {
        String name = "com.example." + source.split(" ", 3)[1];
        try (Writer out = processingEnv.getFiler().createSourceFile(name).openWriter()) {
          out.write(Project.unit(name, source));
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  /** For a service file to name. */
  public static final class Discovered extends Generator {
    public Discovered() {
      super(ANNOTATED);
    }
  }

  /** A platform annotation stays unclaimed without a warning, so javac goes on to the generator. */
  private Project beside(Generator generator) {
    return project.beside(generator).source("Marked", "@Deprecated class Marked {}");
  }

  @Test
  void anAnnotatedClassFromAnotherProcessorIsPartOfThePlugin() {
    beside(new Generator(PLAIN.formatted(1), PLAIN.formatted(2), ANNOTATED)).staged().withHandler();

    assertThat(project.compile().start().load()).containsExactly("made");
  }

  @Test
  void theOnlyAnnotatedClassMayBeAGeneratedOne() {
    assertThat(beside(new Generator(ANNOTATED)).compile().start().load()).containsExactly("made");
  }

  @Test
  void aProcessorThatIsSilentInTheFirstRoundStillContributes() {
    beside(new Generator("", ANNOTATED)).staged().withHandler();

    assertThat(project.compile().start().load()).containsExactly("made");
  }

  @Test
  void aParametersTypeIsWaitedForThroughAQuietRound() {
    beside(new Generator("", "", "class Made { Made(Log log) { log.info(\"made\"); } }"));

    assertThat(compile("class Main { Main(Made made) {} @OnLoad void a() {} }").start().calls())
        .containsExactly("made");
  }

  @Test
  void anAnnotatedClassThatComesTooLateIsAnError() {
    beside(new Generator("", "", ANNOTATED)).withHandler();

    project.compile().onlyError("LateClass").says("com.example.Made");
  }

  @Test
  void aTypeThatNeverComesIsTheCompilersOneError() {
    Result result = compile("class Main { @OnLoad void a(Lgo log) {} }");

    assertThat(result.said()).hasSize(1);
    result.said().get(0).says("cannot find symbol", "Lgo");
    assertThat(result.compilation().notes())
        .anySatisfy(note -> assertThat(note.toString()).contains("[Unresolved]", "Main"));
  }

  @Test
  void anUnknownTypeHidesNoOtherFault() {
    Result result = compile("class Main { @OnKey(\"F13\") void a(Lgo log) {} }");

    assertThat(result.tags()).hasSize(2).contains("BadCombo");
  }

  @Test
  void onlyOurOwnAnnotationsAreClaimed() {
    Generator other = new Generator();
    project.beside(other).source("Foreign", "@interface Foreign {}");

    Result result = compile("@Foreign class Main { @OnLoad void a() {} }");

    assertThat(other.offered).contains("Foreign").doesNotContain("OnLoad");
    assertThat(result.said())
        .singleElement()
        .asString()
        .contains("Foreign")
        .doesNotContain("OnLoad");
  }
}
