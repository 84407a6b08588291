package dev.kickturn.maven;

import dev.kickturn.packaging.internal.ModsFolder;
import java.io.File;
import java.io.IOException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Builds the plugin and installs it in the game's Mods folder, also while the game runs. */
@Mojo(name = "deploy", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class DeployMojo extends ModMojo {
  /** The game's Mods folder. */
  @Parameter(property = "kickturn.mods")
  private @Nullable File mods;

  @Override
  void runForPlugin() throws IOException, MojoFailureException {
    ModsFolder folder = modsFolder(mods, "deploy");
    describe(folder.install(mod(), baseFolder()), getLog());
  }

  static void describe(ModsFolder.Installed installed, Log log) {
    for (String name : installed.formerNames()) {
      log.info("Removed " + name + ", which was this project's plugin under another name.");
    }
    log.info(
        installed.changed()
            ? "Installed " + installed.folder()
            : installed.folder() + " is up to date.");
  }
}
