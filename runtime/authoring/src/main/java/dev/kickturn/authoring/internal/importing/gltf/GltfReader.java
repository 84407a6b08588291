package dev.kickturn.authoring.internal.importing.gltf;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.model.ElementType;
import dev.kickturn.authoring.internal.importing.take.AnimationChoice;
import dev.kickturn.authoring.internal.importing.take.Hints;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import dev.kickturn.engine.Skeleton;
import dev.kickturn.engine.Transform;
import dev.kickturn.formats.fas.FasHeader;
import dev.kickturn.formats.internal.Text;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one animation of a glTF file, on its nodes. */
public final class GltfReader {
  private static final Map<String, ElementType> PROPERTIES =
      Map.of(
          "translation", ElementType.VEC3, "rotation", ElementType.VEC4, "scale", ElementType.VEC3);

  private static final Pattern POINTER = Pattern.compile("/nodes/(\\d{1,9})/(\\w+)");

  private record Target(int joint, String property) {}

  private final GltfFile file;
  private final Notes notes;
  private final GltfAccessors accessors;
  private final GltfNodes nodes;
  private final Map<Target, GltfCurve> curves = new LinkedHashMap<>();

  private GltfReader(GltfFile file) {
    this.file = file;
    notes = file.notes();
    accessors = new GltfAccessors(file);
    nodes = new GltfNodes(file);
  }

  /**
   * The format is what the report calls the file. One with no animation gives a take with no keys.
   */
  public static Take read(Path path, String format, @Nullable String animation, Notes notes) {
    GltfFile file = GltfFile.read(path, notes);
    GltfReader reader = new GltfReader(file);
    List<Animation> animations = file.all("animations", file.json().getAnimations());
    if (!animations.isEmpty()) {
      AnimationChoice choice = AnimationChoice.among(names(file), animation, notes);
      notes.report("source", format + ", animation " + Text.quote(choice.name()));
      reader.readCurves(animations.get(choice.index()));
      if (reader.curves.isEmpty()) {
        throw notes.fault("the animation " + Text.quote(choice.name()) + " moves no node");
      }
    }
    return reader.take();
  }

  public static List<String> animations(Path path, Notes notes) {
    return names(GltfFile.read(path, notes));
  }

  private static List<String> names(GltfFile file) {
    return file.all("animations", file.json().getAnimations()).stream()
        .map(it -> requireNonNullElse(it.getName(), ""))
        .toList();
  }

  private Take take() {
    Set<Integer> moved = new TreeSet<>();
    curves.forEach(
        (target, curve) -> {
          if (curve.changes()) {
            moved.add(target.joint());
          }
        });
    Optional<Skeleton> bound = nodes.asBound(moved, accessors);
    List<Double> keyTimes =
        curves.values().stream()
            .max(Comparator.comparingInt(GltfCurve::keys))
            .map(
                it ->
                    IntStream.range(0, it.keys())
                        .limit(FasHeader.MAX_FRAMES + 1)
                        .mapToObj(it::time)
                        .toList())
            .orElse(List.of());
    double start =
        curves.values().stream()
            .filter(GltfCurve::changes)
            .mapToDouble(GltfCurve::start)
            .min()
            .orElse(0);
    return new Take(
        bound.orElseGet(nodes::asWritten),
        curves.values().stream().mapToDouble(GltfCurve::duration).max().orElse(0),
        Double.POSITIVE_INFINITY,
        true,
        this::at,
        new Hints(keyTimes, start, moved, roles(), bound.isEmpty()));
  }

  private Transform at(int joint, double seconds) {
    Transform rest = nodes.asGiven(joint);
    GltfCurve scale = curves.get(new Target(joint, "scale"));
    GltfCurve rotation = curves.get(new Target(joint, "rotation"));
    GltfCurve position = curves.get(new Target(joint, "translation"));
    return GltfNodes.evenlySigned(
        new Transform(
            scale == null ? rest.scale() : scale.vector(seconds),
            rotation == null ? rest.rotation() : rotation.rotation(seconds),
            position == null ? rest.position() : position.vector(seconds)));
  }

  private void readCurves(Animation animation) {
    for (AnimationChannel channel : file.all("channels", animation.getChannels())) {
      // The others move morph targets, materials and the like.
      Target target = channel.getTarget() == null ? null : targetOf(channel.getTarget());
      ElementType type = target == null ? null : PROPERTIES.get(target.property());
      if (type != null) {
        var sampler = file.item("sampler", animation.getSamplers(), channel.getSampler());
        curves.computeIfAbsent(target, any -> new GltfCurve(sampler, type, accessors, notes));
      }
    }
  }

  private @Nullable Target targetOf(AnimationChannelTarget target) {
    if (target.getNode() != null) {
      return new Target(nodes.jointOf(target.getNode()), String.valueOf(target.getPath()));
    }
    Matcher pointer =
        POINTER.matcher(
            GltfFile.extensionsOf(target).at("/KHR_animation_pointer/pointer").asText());
    return pointer.matches()
        ? new Target(nodes.jointOf(Integer.valueOf(pointer.group(1))), pointer.group(2))
        : null;
  }

  /** VRM's files name the parts of the body apart from the nodes, in one of three ways. */
  private Map<Integer, String> roles() {
    JsonNode extensions = GltfFile.extensionsOf(file.json());
    Map<Integer, String> roles = new HashMap<>();
    BiConsumer<String, JsonNode> add =
        (role, bone) -> {
          if (bone.path("node").isInt()) {
            roles.put(nodes.jointOf(bone.get("node").intValue()), role);
          }
        };
    for (String extension : List.of("VRMC_vrm", "VRMC_vrm_animation")) {
      extensions
          .at("/" + extension + "/humanoid/humanBones")
          .properties()
          .forEach(it -> add.accept(it.getKey(), it.getValue()));
    }
    extensions
        .at("/VRM/humanoid/humanBones")
        .forEach(it -> add.accept(it.path("bone").asText(), it));
    return roles;
  }
}
