package dev.kickturn.maven;

import dev.kickturn.formats.pack.PackageCheck;
import dev.kickturn.formats.pack.PluginFiles;
import dev.kickturn.formats.pack.ReproducibleZip;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Checks the plugin's jar and adds its libraries to it, so that it runs alone. */
@Mojo(
    name = "package",
    defaultPhase = LifecyclePhase.PACKAGE,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
public final class PackageMojo extends PluginMojo {
  @Override
  void run() throws IOException, MojoFailureException {
    File file = project.getArtifact().getFile();
    if (file == null || !file.isFile()) {
      throw new MojoFailureException(
          "There is no jar yet. Run `mvn package`, which builds it first.");
    }
    Path jar = file.toPath();
    Map<String, byte[]> content;
    try {
      content = checkedContent(jar);
    } catch (MojoFailureException e) {
      Files.delete(jar); // It looks like a plugin, and is none.
      throw e;
    }
    new Libraries(project).addTo(content);
    ReproducibleZip.write(jar, content);
  }

  private Map<String, byte[]> checkedContent(Path jar) throws MojoFailureException {
    requireProcessorOutput();
    try (PluginFiles files = PluginFiles.open(jar)) {
      List<String> faults = PackageCheck.faults(files);
      if (!faults.isEmpty()) {
        throw new MojoFailureException(
            "The jar does not match its plugin.yaml, as happens when the annotation processor did"
                + " not run in the last compile:\n"
                + String.join("\n", faults));
      }
      return files.readAll();
    }
  }
}
