package dev.kickturn.maven;

import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.packaging.internal.Mod;
import dev.kickturn.packaging.internal.ReproducibleZip;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProjectHelper;

/**
 * Writes the zip that the game loads. It also checks the plugin's jar and adds its libraries to it,
 * so that it runs alone.
 */
@Mojo(
    name = "package",
    defaultPhase = LifecyclePhase.PACKAGE,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
public final class PackageMojo extends ModMojo {
  static final String ZIP_TYPE = "zip";

  private final MavenProjectHelper helper;

  @Inject
  PackageMojo(MavenProjectHelper helper) {
    this.helper = helper;
  }

  @Override
  void runForPlugin() throws IOException, MojoFailureException {
    completeJar(plainJar());
    Mod mod = mod();
    Path zip = mod.writeZip(buildFolder());
    helper.attachArtifact(project, ZIP_TYPE, zip.toFile());
    getLog().info("Built the zip for the game: " + zip);
  }

  @Override
  void runForLibrary() throws MojoFailureException {
    Path plain = plainJar();
    Map<String, byte[]> content;
    try (PluginFiles files = PluginFiles.open(plain)) {
      content = files.readAll();
    }
    writeJar(plain, content);
  }

  private Path plainJar() throws MojoFailureException {
    File file = project.getArtifact().getFile();
    if (file == null || !file.isFile()) {
      throw new MojoFailureException(
          "There is no jar yet. Run `mvn package`, which builds it first.");
    }
    return file.toPath();
  }

  private void completeJar(Path plain) throws IOException, MojoFailureException {
    Map<String, byte[]> content;
    try {
      content = checkedContent(plain);
    } catch (MojoFailureException e) {
      Files.delete(plain); // It looks like a plugin, and is none.
      throw e;
    }
    new Libraries(project).addTo(content);
    writeJar(plain, content);
  }

  /**
   * The parent POM has Maven write its plain jar elsewhere, so that an interrupted build leaves the
   * earlier one whole. Without the parent, the two are one file.
   */
  private void writeJar(Path plain, Map<String, byte[]> content) {
    Path jar = plain.startsWith(workFolder()) ? buildFolder().resolve(plain.getFileName()) : plain;
    ReproducibleZip.write(jar, content);
    project.getArtifact().setFile(jar.toFile());
  }

  private Map<String, byte[]> checkedContent(Path jar) throws MojoFailureException {
    requireProcessorOutput();
    try (PluginFiles files = PluginFiles.open(jar)) {
      requireWhole(files);
      return files.readAll();
    }
  }
}
