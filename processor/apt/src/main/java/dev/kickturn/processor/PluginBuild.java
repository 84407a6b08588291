package dev.kickturn.processor;

import com.palantir.javapoet.ClassName;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.processor.internal.check.Checks;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.ClipsSource;
import dev.kickturn.processor.internal.clips.LayersSource;
import dev.kickturn.processor.internal.clips.Twin;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Plugin;
import dev.kickturn.processor.internal.read.ModuleClasses;
import dev.kickturn.processor.internal.read.PluginReader;
import dev.kickturn.processor.internal.render.PluginManifest;
import dev.kickturn.processor.internal.render.PluginSources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Decides what happens in each round of one compile.
 *
 * <p>There is one entry class, which must know every annotated class and must not be written in the
 * last round. So the build waits for a round that brings nothing new from the author or another
 * processor, and does all its reading, checking and writing of code then. The compiler stops at the
 * first round with an error, which is another reason to report them all at once.
 */
final class PluginBuild {
  /**
   * Where all annotations are ours, {@link OwnAnnotationsClaim} keeps javac from starting other
   * processors until the second round. So only the third can show that they have nothing to add.
   */
  private static final int MIN_WAITS = 2;

  private final ProcessingEnvironment environment;
  private final ModuleClasses classes;
  private final Output output;

  private final Map<Twin, byte[]> twins = new LinkedHashMap<>();
  private @Nullable Options options;
  private ClipFolder clips = ClipFolder.EMPTY;
  private boolean ownsClips;
  private int waits;
  private boolean settled;
  private @Nullable Manifest manifest;

  PluginBuild(ProcessingEnvironment environment) {
    this.environment = environment;
    classes = new ModuleClasses(environment);
    output = new Output(environment);
  }

  void advance(RoundEnvironment round) {
    List<TypeElement> arrivals =
        ElementFilter.typesIn(round.getRootElements()).stream()
            .filter(type -> !output.wrote(ClassName.get(type)))
            .toList();
    List<TypeElement> annotated = classes.add(arrivals);
    if (settled) {
      if (manifest != null) {
        refuseLateClasses(annotated);
      }
    } else if (options != null) {
      waitOrSettle(options, round, arrivals.isEmpty());
    } else if (classes.usesKickturn() || Options.anySet(environment.getOptions())) {
      begin(round);
    }
    if (round.processingOver() && !round.errorRaised() && manifest != null && !output.failed()) {
      output.writePlugin(manifest, ownsClips ? clips.files() : Map.of(), twins);
    }
  }

  private void begin(RoundEnvironment round) {
    Report report = new Report();
    Optional<Options> read = Options.read(environment.getOptions(), report);
    if (read.isEmpty()) {
      report.print(environment);
      settled = true;
      return;
    }
    Options given = read.get();
    options = given;
    clips = given.clips().map(ClipFolder::scan).orElse(ClipFolder.EMPTY);
    ClassName clipsClass = ClassName.get(given.packageName(), ClipsSource.CLASS_NAME);
    ownsClips = !buildToolWrote(clipsClass, given);
    if (ownsClips) {
      output.write(ClipsSource.of(given.packageName(), clips, ""));
      LayersSource.of(given.packageName(), clips).ifPresent(output::write);
    }
    waitOrSettle(given, round, /* quiet= */ false);
  }

  /**
   * A {@code Clips} on the class path is out of date, unless a build tool looks after it and only
   * an IDE left it out of this compile. One without {@code all()} is the author's own.
   */
  private boolean buildToolWrote(ClassName clipsClass, Options options) {
    String name = clipsClass.canonicalName();
    if (!classes.isCompiled(name) && !options.clipsAreStaged()) {
      return false;
    }
    TypeElement type = environment.getElementUtils().getTypeElement(name);
    return type != null
        && ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .anyMatch(method -> method.getSimpleName().contentEquals("all"));
  }

  private void waitOrSettle(Options options, RoundEnvironment round, boolean quiet) {
    if (round.processingOver() || (quiet && waits >= MIN_WAITS)) {
      settle(options, round);
    } else {
      waits++;
      output.write(PluginSources.placeholder(options.packageName(), waits));
    }
  }

  private void settle(Options options, RoundEnvironment round) {
    Report report = new Report(options.suppressed(), classes::isCompiled);
    options.check(report);
    Plugin read = PluginReader.read(environment, classes, report);
    if (report.hasUnresolved() && !round.processingOver()) {
      return;
    }
    boolean bare = classes.hasNoAnnotation();
    boolean mayBeLibrary = options.clipsAreStaged() && clips.files().isEmpty();
    if (bare && !mayBeLibrary) {
      Message message =
          classes.hasKotlin() ? Message.NO_ANNOTATED_KOTLIN : Message.NO_ANNOTATED_CLASS;
      report.add(message, Origin.NONE);
    }
    Plugin plugin = Checks.run(read, clips, options.clipsLabel(), report);
    report.print(environment);
    settled = true;
    if (!bare && !report.hasErrors() && !report.hasUnresolved() && !round.errorRaised()) {
      PluginSources.render(options.packageName(), options.identity().name(), plugin)
          .forEach(output::write);
      if (plugin.animations().mirrorsTricks()) {
        Twin.allOf(clips).forEach(twin -> twins.put(twin, twin.bake()));
      }
      manifest = PluginManifest.of(options.identity(), options.packageName(), plugin, clips, twins);
    }
  }

  private void refuseLateClasses(List<TypeElement> late) {
    Report report = new Report();
    late.forEach(type -> report.add(Message.LATE_CLASS, Origin.of(type), type.getQualifiedName()));
    report.print(environment);
    if (report.hasErrors()) {
      manifest = null;
    }
  }
}
