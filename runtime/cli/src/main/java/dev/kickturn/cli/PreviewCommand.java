package dev.kickturn.cli;

import dev.kickturn.preview.internal.Preview;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "preview",
    description = {
      "Writes a web page that plays a clip, a recipe or a plugin's clips in 3D.",
      "It runs none of a plugin's code; for that, use run --report."
    })
final class PreviewCommand extends Subcommand {
  @Parameters(
      paramLabel = "FILE",
      description = "A clip, a recipe, or a plugin's jar, zip or folder.")
  private Path file;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT.html",
      description = "The page to write. It needs no network.")
  private Path page;

  @Override
  public Integer call() {
    if (CheckCommand.isPackage(file)) {
      Outputs.check(page, Preview.SIGNATURE, List.of(file));
      Preview.ofPlugins(List.of(file), List.of()).write(page);
    } else {
      LoadedClip clip = LoadedClip.read(file);
      Outputs.check(page, Preview.SIGNATURE, clip.inputs());
      (clip.layer().isPresent()
              ? Preview.ofLayer(file, clip.bytes())
              : Preview.ofClip(file, clip.file()))
          .write(page);
      clip.warnings().forEach(out()::println);
    }
    out().println("Wrote " + page);
    return Kickturn.FINE;
  }
}
