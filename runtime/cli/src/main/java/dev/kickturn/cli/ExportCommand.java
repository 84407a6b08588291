package dev.kickturn.cli;

import dev.kickturn.authoring.internal.exporting.GlbExport;
import dev.kickturn.authoring.internal.recipe.Riding;
import dev.kickturn.formats.fas.FasContent;
import dev.kickturn.formats.internal.OutputFiles;
import dev.kickturn.formats.internal.rules.PackagePaths;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description =
        "Writes a clip for Blender or another editor, with a skeleton, a simple body and the board.")
final class ExportCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "CLIP",
      description =
          "A clip, a layer, a recipe or a rig. Without one, the skater standing on his board.")
  private @Nullable Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.glb",
      description = "The file to write. `import` makes the same clip of it again.")
  private Path output;

  @Override
  public Integer call() {
    if (!PackagePaths.hasExtension(output.toString(), "glb")) {
      throw badCall("The output's name must end in .glb, unlike " + output);
    }
    LoadedClip loaded = file == null ? null : LoadedClip.read(file);
    Outputs.check(output, "glTF", loaded == null ? List.of() : loaded.inputs());
    FasContent clip =
        loaded == null
            ? Riding.still()
            : loaded.layer().map(Riding::under).orElseGet(() -> loaded.file().decode());
    String name = String.valueOf(output.getFileName()).replaceFirst("\\.\\w+$", "");
    OutputFiles.writeIfChanged(output, GlbExport.write(name, clip));
    out().println("Wrote " + output + ".");
    return Kickturn.FINE;
  }
}
