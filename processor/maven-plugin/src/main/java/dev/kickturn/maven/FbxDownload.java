package dev.kickturn.maven;

import dev.kickturn.formats.InvalidInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Has Maven fetch {@code kickturn-fbx}, whose native libraries only a project with FBX needs. */
record FbxDownload(
    RepositorySystem system,
    RepositorySystemSession session,
    List<RemoteRepository> repositories,
    String version)
    implements Supplier<List<Path>> {
  @Override
  public List<Path> get() {
    Dependency program =
        new Dependency(new DefaultArtifact("dev.kickturn:kickturn-fbx:" + version), "runtime");
    try {
      return system
          .resolveDependencies(
              session,
              new DependencyRequest(
                  new CollectRequest(List.of(program), List.of(), repositories), null))
          .getArtifactResults()
          .stream()
          .map(it -> it.getArtifact().getFile().toPath())
          .toList();
    } catch (DependencyResolutionException e) {
      throw new InvalidInputException(
          "kickturn-fbx", "FBX files need it, and Maven could not get it: " + e.getMessage());
    }
  }
}
