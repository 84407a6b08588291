package dev.kickturn.maven;

import dev.kickturn.dev.internal.Mistake;
import dev.kickturn.dev.internal.Threads;
import dev.kickturn.formats.InvalidInputException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.Maven;
import org.apache.maven.execution.AbstractExecutionListener;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuildingException;

/**
 * Runs the author's own Maven build again, up to the compile, in this JVM. So it follows the POM,
 * whatever that adds or has changed, and the compilers stay warm.
 */
final class Rebuild {
  private static final String MODULES = Rebuild.class.getName();

  /** Where a line of a compiler's summary starts a new message. */
  private static final Pattern NEXT_MESSAGE = Pattern.compile("\\R(?=\\S.*\\.(java|kt):)");

  private final Maven maven;
  private final MavenExecutionRequest original;
  private final String devGoal;
  private volatile List<Path> sources;

  /** With no mistakes, the modules are all that were built. */
  record Result(List<DevMojo> modules, List<Mistake> mistakes) {}

  Rebuild(Maven maven, MavenSession session, String devGoal) {
    this.maven = maven;
    this.devGoal = devGoal;
    original = session.getRequest();
    sources = sourcesOf(session.getProjects());
  }

  /** Returns false if the session is not a rebuild. */
  @SuppressWarnings("unchecked") // Only run() puts it there.
  static boolean handOver(MavenSession session, DevMojo module) {
    return session.getRequest().getData().get(MODULES) instanceof List<?> modules
        && ((List<Object>) modules).add(module);
  }

  /** The POMs and the source folders of all modules. */
  List<Path> sources() {
    return sources;
  }

  Result run() {
    List<Object> modules = new CopyOnWriteArrayList<>();
    MavenExecutionRequest request = DefaultMavenExecutionRequest.copy(original);
    request.setMultiModuleProjectDirectory(original.getMultiModuleProjectDirectory());
    request.setSelectedProjects(original.getSelectedProjects());
    request.setExcludedProjects(original.getExcludedProjects());
    request.setMakeBehavior(original.getMakeBehavior());
    request.setGoals(List.of("compile", devGoal));
    request.setExecutionListener(new AbstractExecutionListener());
    request.setStartTime(Date.from(Instant.now()));
    request.getData().put(MODULES, modules);
    Properties properties = new Properties();
    properties.putAll(original.getUserProperties());
    // A source that is saved during a compile is older than its class, and must still count.
    properties.setProperty("lastModGranularityMs", "-60000");
    request.setUserProperties(properties);
    // On a new thread, since what a build leaves in a thread's locals would keep its class loaders.
    MavenExecutionResult result =
        CompletableFuture.supplyAsync(
                () -> maven.execute(request),
                task -> Threads.named("maven").newThread(task).start())
            .join();
    if (!result.getTopologicallySortedProjects().isEmpty()) {
      sources = sourcesOf(result.getTopologicallySortedProjects());
    }
    if (!modules.stream().allMatch(DevMojo.class::isInstance)) {
      return new Result(
          List.of(),
          List.of(
              new Mistake(
                  "pom.xml", 0, "Kickturn's own plugin has changed. Start kickturn:dev again.")));
    }
    return new Result(
        modules.stream().map(DevMojo.class::cast).toList(),
        result.getExceptions().stream().flatMap(it -> mistakesOf(it).stream()).toList());
  }

  /** Maven wraps a goal's own words in several layers. */
  static List<Mistake> mistakesOf(Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof InvalidInputException fault) {
        return Mistake.allOf(fault);
      }
      if (cause instanceof ProjectBuildingException pom && pom.getResults() != null) {
        return pom.getResults().stream()
            .flatMap(it -> it.getProblems().stream())
            .map(it -> new Mistake("pom.xml", Math.max(0, it.getLineNumber()), it.getMessage()))
            .toList();
      }
      if (cause instanceof AbstractMojoExecutionException goal && goal.getLongMessage() != null) {
        List<Mistake> all =
            NEXT_MESSAGE
                .splitAsStream(goal.getLongMessage().strip())
                .map(String::strip)
                .map(Mistake::parse)
                .distinct()
                .toList();
        return all.stream().anyMatch(it -> it.line() > 0)
            ? all.stream().filter(it -> it.file() != null).toList()
            : all;
      }
    }
    Throwable own =
        failure instanceof LifecycleExecutionException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    return List.of(Mistake.atFirstFrame(String.valueOf(own.getMessage())));
  }

  private static List<Path> sourcesOf(List<MavenProject> projects) {
    return projects.stream()
        .flatMap(
            it ->
                Stream.of(
                    it.getFile().toPath(),
                    it.getBasedir().toPath().resolve("src/main"),
                    Path.of(it.getBuild().getSourceDirectory())))
        .toList();
  }
}
