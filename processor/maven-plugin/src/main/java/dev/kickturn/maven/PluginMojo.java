package dev.kickturn.maven;

import dev.kickturn.authoring.internal.importing.fbx.FbxConverter;
import dev.kickturn.authoring.internal.recipe.RecipeBaker;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.FileErrors;
import dev.kickturn.formats.internal.manifest.Manifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.host.LuauUnavailableException;
import dev.kickturn.host.PluginStuckException;
import dev.kickturn.packaging.internal.ModsFolder;
import dev.kickturn.packaging.internal.PackageCheck;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * A goal for a module that is a plugin. A parent POM inherits the goals too, and is passed over.
 */
abstract class PluginMojo extends AbstractMojo {
  /** The folder of the plugin's clips. */
  @Parameter(property = "kickturn.clips", defaultValue = "${project.basedir}/src/main/clips")
  private File clips;

  /** The folder of the plugin's sounds, pictures and other files that its code reads. */
  @Parameter(property = "kickturn.assets", defaultValue = "${project.basedir}/src/main/assets")
  private File assets;

  /**
   * A recording from the game, as the rig of every recipe that names none. By default
   * src/main/rig.fas, if that is there.
   */
  @Parameter(property = "kickturn.rig")
  private @Nullable File rig;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject project;

  @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
  PluginDescriptor plugin;

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @Inject RepositorySystem repositories;

  abstract void run() throws IOException, MojoFailureException;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    if (project.getPackaging().equals("pom")) {
      return;
    }
    try {
      run();
    } catch (InvalidInputException e) {
      // Maven puts its own words before the first line.
      throw new MojoFailureException((e.lines().size() > 1 ? "\n" : "") + e.getMessage(), e);
    } catch (LuauUnavailableException | PluginStuckException e) {
      throw new MojoFailureException(e.getMessage(), e);
    } catch (IOException e) {
      throw failure(e);
    } catch (UncheckedIOException e) {
      throw failure(Objects.requireNonNull(e.getCause()));
    }
  }

  private static MojoExecutionException failure(IOException cause) {
    return new MojoExecutionException(
        cause.getMessage() + ": " + FileErrors.describe(cause), cause);
  }

  final Path baseFolder() {
    return project.getBasedir().toPath();
  }

  /** Where the project's rig is looked for. */
  final Path rigFile() {
    return rig != null ? rig.toPath() : baseFolder().resolve("src/main/rig.fas");
  }

  final RecipeBaker newBaker() {
    FbxDownload fbx =
        new FbxDownload(
            repositories,
            session.getRepositorySession(),
            project.getRemotePluginRepositories(),
            plugin.getVersion());
    return new RecipeBaker(
        baseFolder(),
        rig != null || Files.exists(rigFile()) ? rigFile() : null,
        new FbxConverter(fbx));
  }

  /** The game's Mods folder, which the goal of this name needs. */
  final ModsFolder modsFolder(@Nullable File mods, String goal) throws MojoFailureException {
    if (mods == null) {
      throw new MojoFailureException(
          "Say where the game's Mods folder is, in quotes: mvn kickturn:%s \"-Dkickturn.mods=DIR\""
              .formatted(goal));
    }
    ModsFolder folder = ModsFolder.at(mods.toPath());
    if (!folder.looksLikeTheGames()) {
      getLog().warn(mods + " is not called Mods and has no mods.json. Is it the game's folder?");
    }
    return folder;
  }

  final Path clipsFolder() {
    return clips.toPath();
  }

  final Path assetsFolder() {
    return assets.toPath();
  }

  final Path classesFolder() {
    return Path.of(project.getBuild().getOutputDirectory());
  }

  final Path buildFolder() {
    return Path.of(project.getBuild().getDirectory());
  }

  /** Kickturn's own files of this build. */
  final Path workFolder() {
    return buildFolder().resolve("kickturn");
  }

  /** For the plugin's classes, in their folder or their jar. */
  static void requireWhole(PluginFiles classes) throws MojoFailureException {
    List<String> faults = PackageCheck.classFaults(classes);
    if (!faults.isEmpty()) {
      throw new MojoFailureException(
          "The classes do not match their plugin.yaml, as happens when the annotation processor did"
              + " not run in the last compile:\n"
              + String.join("\n", faults));
    }
  }

  final boolean hasProcessorOutput() {
    return Files.isRegularFile(classesFolder().resolve(Manifest.FILE_NAME));
  }

  final void requireProcessorOutput() throws MojoFailureException {
    if (!hasProcessorOutput()) {
      throw new MojoFailureException(
          """
          There is no plugin.yaml among the classes: Kickturn's annotation processor did not run, \
          or found no annotated class.
            - List dev.kickturn:kickturn-processor in the compiler's <annotationProcessorPaths>, \
          beside any other processor. From JDK 23 on, the class path is not enough.
            - Remove -proc:none, <proc>none</proc> or maven.compiler.proc=none.
            - Give at least one class an annotation such as @ReplacesTrick or @OnLoad. \
          A library may have no clips or assets.""");
    }
  }
}
