package dev.kickturn.maven;

import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.packaging.internal.ModsFolder;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Prints where the game has differed from the simulator, and takes the rig that it recorded. */
@Mojo(name = "read-check", threadSafe = true)
public final class ReadCheckMojo extends PluginMojo {
  private static final String ID = "Kickturn-game_check";

  /** The game's Mods folder. */
  @Parameter(property = "kickturn.mods")
  private @Nullable File mods;

  @Override
  void run() throws MojoFailureException {
    ModsFolder folder = modsFolder(mods, "read-check");
    Path simulator = folder.folderOf(ID).resolve("assets/simulator.txt");
    Path report = folder.dataFolderOf(ID).resolve("report.txt");
    if (!Files.exists(simulator)) {
      throw new MojoFailureException(
          "The check is not installed. Run kickturn:deploy-check first.");
    }
    if (!Files.exists(report)) {
      throw new MojoFailureException(
          "There is no " + report + " yet. Start the game, and allow the plugin " + ID + ".");
    }
    CheckReport.read(report).compareWith(CheckReport.read(simulator)).forEach(getLog()::info);
    Path rig = folder.dataFolderOf(ID).resolve("rig.fas");
    getLog().info(Files.exists(rig) ? take(rig) : "No rig has been recorded.");
  }

  private String take(Path recorded) {
    byte[] rig = InputFiles.read(recorded.toString(), recorded, FasHeader.MAX_FILE_BYTES);
    FasFile.read(recorded.toString(), rig);
    if (Files.exists(rigFile()) && !OutputFiles.holds(rigFile(), rig)) {
      return "Kept the rig in " + rigFile() + ". To use the new one, delete it and run this again.";
    }
    OutputFiles.writeIfChanged(rigFile(), rig);
    return "The project's rig is " + rigFile();
  }
}
