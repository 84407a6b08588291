package dev.kickturn.cli;

import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.pack.GameManifest;
import dev.kickturn.formats.internal.pack.PluginFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import dev.kickturn.host.LuauUnavailableException;
import dev.kickturn.host.internal.luau.SyntaxCheck;
import dev.kickturn.packaging.internal.PackageCheck;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Checks clips, recipes or built plugins, and prints every fault.")
final class CheckCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A clip, a recipe, or a plugin's jar, zip or folder.")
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
          return check(plugin);
        }
      }
      LoadedClip.read(file).warnings().forEach(out()::println);
      return List.of();
    } catch (InvalidInputException e) {
      return e.lines();
    }
  }

  private List<String> check(PluginFiles plugin) {
    List<String> faults = new ArrayList<>(PackageCheck.faults(plugin));
    if (plugin.holdsClasses()) {
      return faults;
    }
    if (faults.isEmpty()) {
      GameManifest.parse(plugin).warnings().forEach(it -> warn(plugin, it));
    }
    try {
      faults.addAll(SyntaxCheck.faults(plugin));
    } catch (LuauUnavailableException e) {
      warn(plugin, "its Luau was not compiled. " + e.getMessage());
    }
    return faults;
  }

  private void warn(PluginFiles plugin, String warning) {
    out().println(plugin.location() + ": warning: " + warning);
  }

  static boolean isPackage(Path file) {
    String name = file.toString();
    return Files.isDirectory(file)
        || PackagePaths.hasExtension(name, "jar")
        || PackagePaths.hasExtension(name, "zip");
  }
}
