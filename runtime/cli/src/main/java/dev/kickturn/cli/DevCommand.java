package dev.kickturn.cli;

import dev.kickturn.dev.internal.DevServer;
import dev.kickturn.dev.internal.LooseFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "dev",
    description = {
      "Serves a page on which to play plugins and watch clips, and reloads them on each save.",
      "It listens on this computer only, and runs until Ctrl+C."
    })
final class DevCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "A plugin's zip, folder or jar; or a clip, recipe or motion file, or a folder of those.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "${DEFAULT-VALUE} by default; 0 takes any that is free.")
  private int port = DevServer.DEFAULT_PORT;

  @Option(
      names = "--scenarios",
      paramLabel = "DIR",
      description = "Where the page saves what you have played; by default the current folder.")
  private Path scenarios = Path.of("");

  @Override
  public Integer call() throws IOException {
    new DevServer(new LooseFiles(paths, scenarios.toAbsolutePath()), port, out()::println)
        .runUntilStopped();
    return Kickturn.FINE;
  }
}
