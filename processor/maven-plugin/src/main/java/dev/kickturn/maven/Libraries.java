package dev.kickturn.maven;

import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.packaging.internal.Notices;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;

/** What a plugin needs at run time, apart from the API, which the host supplies. */
final class Libraries {
  private static final Pattern ABOUT_THE_JAR =
      Pattern.compile(
          "(.*/)?module-info\\.class|META-INF/(MANIFEST\\.MF|INDEX\\.LIST|[^/]*\\.(SF|RSA|DSA|EC))");

  private final List<Artifact> artifacts;

  Libraries(MavenProject project) {
    artifacts = project.getArtifacts().stream().filter(Libraries::isCarried).toList();
  }

  List<Path> paths() {
    return artifacts.stream().map(artifact -> artifact.getFile().toPath()).toList();
  }

  /** Those that are at one of these places. */
  List<Notices.Library> among(List<Path> locations) {
    return artifacts.stream()
        .map(
            it ->
                new Notices.Library(
                    it.getGroupId() + ":" + it.getArtifactId() + ":" + it.getBaseVersion(),
                    it.getFile().toPath()))
        .filter(library -> locations.contains(library.location()))
        .toList();
  }

  /** Adds their files to a jar's. As on a class path, the first file of a name wins. */
  void addTo(Map<String, byte[]> jar) {
    for (Artifact artifact : artifacts) {
      try (PluginFiles library = PluginFiles.open(artifact.getFile().toPath())) {
        library.readAll().forEach((path, bytes) -> add(artifact, path, bytes, jar));
      }
    }
  }

  private static void add(Artifact from, String path, byte[] bytes, Map<String, byte[]> jar) {
    if (Notices.isLegalFile(path)) {
      String name = path.substring(path.lastIndexOf('/') + 1);
      jar.put("META-INF/licenses/" + from.getArtifactId() + "/" + name, bytes);
    } else if (!ABOUT_THE_JAR.matcher(path).matches()) {
      jar.putIfAbsent(path, bytes);
    }
  }

  private static boolean isCarried(Artifact artifact) {
    boolean api =
        artifact.getGroupId().equals("dev.kickturn")
            && artifact.getArtifactId().equals("kickturn-api");
    return !api
        && artifact.getArtifactHandler().isAddedToClasspath()
        && List.of(Artifact.SCOPE_COMPILE, Artifact.SCOPE_RUNTIME).contains(artifact.getScope());
  }
}
