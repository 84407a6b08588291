package dev.kickturn.maven;

import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.packaging.internal.Mod;
import dev.kickturn.packaging.internal.ModsFolder;
import java.io.File;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** Installs a plugin that tries Kickturn's assumptions in the game, and records a rig. */
@Mojo(name = "deploy-check", threadSafe = true)
public final class DeployCheckMojo extends PluginMojo {

  /** The game's Mods folder. */
  @Parameter(property = "kickturn.mods")
  private @Nullable File mods;

  @Override
  void run() throws MojoFailureException {
    ModsFolder folder = modsFolder(mods, "deploy-check");
    Path zip = findZip();
    try (PluginFiles files = PluginFiles.open(zip)) {
      Path installed =
          folder.install(new Mod(files.manifest().identity(), files.readAll()), zip).folder();
      getLog().info("Installed " + installed);
    }
    getLog().info("Start the game, allow the plugin, and do what it shows on the screen.");
    getLog().info("Then run kickturn:read-check.");
  }

  /** It is built with this Maven plugin, and so cannot be one of its dependencies. */
  private Path findZip() throws MojoFailureException {
    ArtifactRequest request =
        new ArtifactRequest(
            new DefaultArtifact("dev.kickturn", "kickturn-game-check", "zip", plugin.getVersion()),
            project.getRemotePluginRepositories(),
            null);
    try {
      return repositories
          .resolveArtifact(session.getRepositorySession(), request)
          .getArtifact()
          .getFile()
          .toPath();
    } catch (ArtifactResolutionException e) {
      throw new MojoFailureException(
          "The check's plugin is missing. Install all of Kickturn's modules. " + e.getMessage(), e);
    }
  }
}
