package dev.kickturn.processor.internal.clips;

import static dev.kickturn.processor.internal.clips.ConstantsClass.literal;
import static dev.kickturn.processor.internal.clips.ConstantsClass.mark;

import com.palantir.javapoet.CodeBlock;
import dev.kickturn.formats.internal.Text;
import dev.kickturn.formats.internal.motion.LayerContent;
import dev.kickturn.internal.layers.FileLayer;
import dev.kickturn.layers.Layer;
import dev.kickturn.processor.internal.source.JavaSource;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes the class {@code Layers}. */
public final class LayersSource {
  public static final String CLASS_NAME = "Layers";

  private LayersSource() {}

  /** Empty if there is no layer, so that the name is the author's to use. */
  public static Optional<JavaSource> of(String packageName, ClipFolder folder) {
    SortedMap<String, ConstantsClass.Constant> constants = new TreeMap<>();
    for (FoundLayer layer : folder.layers()) {
      CodeBlock facts =
          layer.content().map(LayersSource::facts).orElse(CodeBlock.of("0, -1, -1, true"));
      constants.put(
          layer.path(),
          new ConstantsClass.Constant(
              Layer.class,
              layer.sha256(),
              CodeBlock.of("new $T($S, $L)", FileLayer.class, layer.path(), facts),
              layer.content().map(LayersSource::describe).orElse("not a valid layer")));
    }
    return constants.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new ConstantsClass(
                    CLASS_NAME, "layer", ClipFolder.ROOT, Map.of(Layer.class, "all"), constants)
                .source(packageName, ""));
  }

  private static CodeBlock facts(LayerContent layer) {
    CodeBlock.Builder facts =
        CodeBlock.builder()
            .add(
                "$L, $L, $L, $L",
                literal(layer.duration()),
                literal(layer.takeoff()),
                literal(layer.landing()),
                layer.additive());
    layer
        .markers()
        .forEach(
            it ->
                facts.add(
                    ",$Wnew $T($S, $L)",
                    Layer.Marker.class,
                    it.name(),
                    literal((float) it.time())));
    return facts.build();
  }

  private static String describe(LayerContent layer) {
    return String.join(
        ", ",
        Text.seconds(layer.duration()),
        (layer.additive() ? "adds to " : "overrides ") + Text.count(layer.joints().size(), "joint"),
        mark("takeoff", layer.takeoff()),
        mark("landing", layer.landing()));
  }
}
