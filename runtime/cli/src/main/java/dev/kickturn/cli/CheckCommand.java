package dev.kickturn.cli;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.pack.PackageCheck;
import dev.kickturn.formats.internal.pack.PluginFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Checks clips or built plugins, and prints every fault.")
final class CheckCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A clip, or a plugin's jar, zip or folder.")
  private List<Path> files = new ArrayList<>();

  @Override
  public Integer call() {
    int faulty = 0;
    for (Path file : files) {
      List<String> faults = check(file);
      faults.forEach(out()::println);
      faulty += faults.isEmpty() ? 0 : 1;
    }
    out().println(Text.count(files.size(), "file") + " checked, " + faulty + " at fault.");
    return faulty == 0 ? Kickturn.FINE : Kickturn.BAD_INPUT;
  }

  private List<String> check(Path file) {
    try {
      if (isPackage(file)) {
        try (PluginFiles plugin = PluginFiles.open(file)) {
          return PackageCheck.faults(plugin);
        }
      }
      warn(file, FasFile.read(file.toString(), file));
      return List.of();
    } catch (InvalidInputException e) {
      return e.lines();
    }
  }

  private void warn(Path file, FasFile clip) {
    String start = file + ": warning: ";
    if (clip.hasRotationOnlyMask()) {
      out().println(start + "it has a rotation-only mask, which older builds of the game refuse");
    }
    if (!clip.writesBody()) {
      out().println(start + "it writes no body joint; those start with the hips, joint 7");
    }
    List<String> collapsed = clip.collapsedBones().stream().mapToObj(SkaterRig::name).toList();
    if (!collapsed.isEmpty()) {
      out().println(start + "these bones have no length: " + String.join(", ", collapsed));
    }
  }

  static boolean isPackage(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Files.isDirectory(file) || name.endsWith(".jar") || name.endsWith(".zip");
  }
}
