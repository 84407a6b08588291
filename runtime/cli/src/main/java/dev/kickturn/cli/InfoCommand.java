package dev.kickturn.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kickturn.formats.fas.FasFile;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "info", description = "Prints what a clip or a layer holds.")
final class InfoCommand extends Subcommand {
  @Mixin private ClipArgument clip = new ClipArgument();

  @Option(names = "--json", description = "Print one JSON object. A mark that is not set is -1.")
  private boolean json;

  @Override
  public Integer call() {
    LoadedClip loaded = clip.read();
    if (json) {
      out().println(loaded.layer().map(InfoCommand::json).orElseGet(() -> json(loaded.file())));
    } else {
      loaded.layer().ifPresentOrElse(this::describe, () -> describe(loaded.file()));
    }
    return Kickturn.FINE;
  }

  private static ObjectNode json(LayerContent layer) {
    return new ObjectMapper()
        .createObjectNode()
        .put("format", "layer")
        .put("joints", layer.joints().size())
        .put("frames", layer.motion().frames())
        .put("duration", layer.duration())
        .put("takeoff", layer.takeoff())
        .put("landing", layer.landing())
        .put("additive", layer.additive());
  }

  private static ObjectNode json(FasFile file) {
    FasHeader header = file.header();
    return new ObjectMapper()
        .createObjectNode()
        .put("format", header.version().name())
        .put("joints", header.joints())
        .put("frames", header.frames())
        .put("duration", file.duration())
        .put("takeoff", header.takeoff())
        .put("landing", header.landing())
        .put("board", file.hasBoard())
        .put("rotationOnlyMask", file.hasRotationOnlyMask())
        .put("poseBytes", file.poseBytes())
        .put("fileBytes", file.fileBytes())
        .put("sha256", file.sha256());
  }

  private void describe(FasFile file) {
    FasHeader header = file.header();
    out().println(clip.name() + ": " + header.version() + ", " + Text.size(file.fileBytes()));
    out().println("  joints    " + header.joints());
    out().println("  frames    " + header.frames());
    out().println("  duration  " + Text.seconds(file.duration()));
    out().println("  takeoff   " + mark(header.takeoff()));
    out().println("  landing   " + mark(header.landing()));
    out().println("  board     " + (file.hasBoard() ? "yes" : "no"));
    out().println("  memory    " + Text.size(file.poseBytes()) + " as poses");
  }

  private void describe(LayerContent layer) {
    out().println(clip.name() + ": a layer that " + (layer.additive() ? "adds" : "overrides"));
    out()
        .println(
            "  joints    "
                + layer.jointSet().stream()
                    .mapToObj(SkaterRig::name)
                    .collect(Collectors.joining(", ")));
    out().println("  frames    " + layer.motion().frames());
    out().println("  duration  " + Text.seconds(layer.duration()));
    out().println("  takeoff   " + mark(layer.takeoff()));
    out().println("  landing   " + mark(layer.landing()));
  }

  private static String mark(float seconds) {
    return seconds < 0 ? "not marked" : Text.seconds(seconds);
  }
}
