package dev.kickturn.processor.internal.check;

import dev.kickturn.formats.fas.SkaterRig;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.processor.internal.clips.ClipFolder;
import dev.kickturn.processor.internal.clips.FoundLayer;
import dev.kickturn.processor.internal.clips.LayersSource;
import dev.kickturn.processor.internal.diagnostics.Message;
import dev.kickturn.processor.internal.diagnostics.Origin;
import dev.kickturn.processor.internal.diagnostics.Report;
import dev.kickturn.processor.internal.model.Replacement;
import dev.kickturn.processor.internal.model.Written;
import java.util.List;
import java.util.Optional;

/** Checks each layer once, and then each style's name for one. */
record LayerChecks(ClipFolder folder, String label, List<Replacement> styles, Report report) {
  private static final long HALF_THE_HEAP = 32 * 1024 * 1024;

  void run() {
    List<Written<String>> references = styles.stream().map(Replacement::clip).toList();
    FileNames names = new FileNames(LayersSource.CLASS_NAME, report);
    for (FoundLayer layer : folder.layers()) {
      Origin origin = FileNames.firstReference(layer.path(), references);
      names.check(layer.path(), origin);
      if (!layer.faults().isEmpty()) {
        report.add(
            Message.INVALID_LAYER,
            origin,
            label + layer.path().substring(ClipFolder.ROOT.length()),
            String.join("; ", layer.faults()));
      }
      // Only a style has any use for a takeoff mark.
      layer
          .content()
          .filter(it -> it.takeoff() >= 0)
          .ifPresent(it -> checkFeet(layer.path(), it, origin));
    }
    references.forEach(this::checkReference);
    long bytes = folder.layers().stream().mapToLong(FoundLayer::bytes).sum();
    if (bytes > HALF_THE_HEAP) {
      report.add(Message.LAYER_MEMORY, Origin.NONE, Text.size(bytes));
    }
  }

  private void checkFeet(String path, LayerContent layer, Origin origin) {
    List<String> low =
        layer.jointSet().without(LayerContent.UPPER_BODY).stream()
            .mapToObj(SkaterRig::name)
            .toList();
    if (!low.isEmpty()) {
      report.add(Message.STYLE_MOVES_FEET, origin, Text.quote(path), String.join(", ", low));
    }
  }

  private void checkReference(Written<String> reference) {
    String path = reference.value();
    Optional<FoundLayer> layer =
        folder.layers().stream().filter(it -> it.path().equals(path)).findFirst();
    if (layer.isEmpty()) {
      String advice =
          folder.find(path).isPresent()
              ? " That is a clip; a layer's recipe can have it as its source."
              : FileNames.suggestion(
                  path, folder.layers().stream().map(FoundLayer::path).toList(), folder);
      report.add(
          Message.UNKNOWN_LAYER,
          reference.origin(),
          Text.quote(path),
          label.isEmpty() ? "the plugin" : label,
          advice);
    } else if (layer.get().content().filter(it -> it.takeoff() < 0).isPresent()) {
      report.add(Message.NO_TAKEOFF, reference.origin(), Text.quote(path));
    }
  }
}
