package dev.kickturn.formats.rbxmx;

import dev.kickturn.engine.Asset;
import dev.kickturn.engine.Easing;
import dev.kickturn.engine.Ending;
import dev.kickturn.engine.Keyframes;
import dev.kickturn.engine.Marker;
import dev.kickturn.engine.Priority;
import dev.kickturn.engine.Rotation;
import dev.kickturn.engine.Transform;
import dev.kickturn.engine.Vector3;
import dev.kickturn.formats.InvalidInputException;
import dev.kickturn.formats.internal.InputFiles;
import dev.kickturn.formats.internal.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Reads the keyframe sequences of an {@code .rbxmx} file as assets of {@link Keyframes}. Their
 * poses are offsets from rest, in studs; a topmost pose has the empty name as its parent.
 */
public final class Rbxmx {
  public static final int FILE_BYTES = 32 * 1024 * 1024;

  private static final String UNNAMED_KEYFRAME = "Keyframe";
  private static final int ACTION = 2;
  private static final Map<Integer, Priority> PRIORITIES =
      Map.of(
          1000,
          Priority.CORE,
          0,
          Priority.IDLE,
          1,
          Priority.MOVEMENT,
          ACTION,
          Priority.ACTION,
          3,
          Priority.ACTION_2,
          4,
          Priority.ACTION_3,
          5,
          Priority.ACTION_4);

  /** For each style, its In, Out and InOut. Most styles swap the usual meanings of In and Out. */
  private static final Map<Integer, Map<Integer, Easing>> EASINGS =
      Map.of(
          0, directions(Easing.LINEAR, Easing.LINEAR, Easing.LINEAR),
          1, directions(Easing.STEP_START, Easing.STEP_END, Easing.STEP_MIDDLE),
          2, directions(Easing.ELASTIC_OUT, Easing.ELASTIC_IN, Easing.ELASTIC_IN_OUT),
          3, directions(Easing.CUBIC_OUT, Easing.CUBIC_IN, Easing.CUBIC_IN_OUT),
          4, directions(Easing.BOUNCE_OUT, Easing.BOUNCE_IN, Easing.BOUNCE_OUT_IN),
          5, directions(Easing.CUBIC_IN, Easing.CUBIC_OUT, Easing.CUBIC_IN_OUT));

  private Rbxmx() {}

  /** See {@link #read(String, byte[])}. */
  public static List<Asset> read(Path file) {
    return read(file.toString(), InputFiles.read(file.toString(), file, FILE_BYTES));
  }

  /**
   * Every sequence in the file, at any depth, in the file's order.
   *
   * @throws InvalidInputException with the line and the cause; also if there is no sequence
   */
  public static List<Asset> read(String name, byte[] bytes) {
    if (bytes.length > FILE_BYTES) {
      throw InputFiles.tooLarge(name, FILE_BYTES);
    }
    // Decoded here, because the JDK's parser prints to the console about a bad byte.
    String text = TextFiles.decode(bytes);
    if (text.startsWith("<roblox!")) {
      throw new InvalidInputException(
          name, "this is a binary .rbxm file; save it as .rbxmx in Roblox Studio");
    }
    List<Asset> assets = new ArrayList<>();
    collect(ItemParser.parse(name, text), assets);
    if (assets.isEmpty()) {
      throw new InvalidInputException(name, "there is no KeyframeSequence in this model");
    }
    return List.copyOf(assets);
  }

  private static void collect(Item item, List<Asset> assets) {
    if (item.type().equals("KeyframeSequence")) {
      assets.add(sequence(item));
    } else {
      item.children().forEach(child -> collect(child, assets));
    }
  }

  private static Asset sequence(Item sequence) {
    Keyframes.Builder keys = Keyframes.builder();
    List<Marker> markers = new ArrayList<>();
    for (Item keyframe : sequence.children("Keyframe")) {
      double time = keyframe.number("Time", 0);
      if (time < 0) {
        throw keyframe.fault("Time", "0 or more");
      }
      keys.lastUntil(time);
      String name = keyframe.text("Name", UNNAMED_KEYFRAME);
      if (!name.equals(UNNAMED_KEYFRAME)) {
        markers.add(Marker.key(time, name));
      }
      for (Item marker : keyframe.children("KeyframeMarker")) {
        markers.add(Marker.event(time, marker.text("Name", ""), marker.text("Value", "")));
      }
      addPoses(keyframe, "", time, keys);
    }
    return Asset.of(sequence.text("Name", ""), keys.build())
        .withPriority(sequence.token("Priority", ACTION, PRIORITIES))
        .withEnding(sequence.flag("Loop") ? Ending.LOOP : Ending.STOP)
        .withMarkers(markers);
  }

  private static void addPoses(Item holder, String parent, double time, Keyframes.Builder keys) {
    for (Item pose : holder.children("Pose")) {
      String name = pose.text("Name", "");
      // Exporters give no weight to a pose that only holds others.
      if (pose.number("Weight", 1) > 0) {
        Easing easing = pose.token("EasingDirection", 0, pose.token("EasingStyle", 0, EASINGS));
        keys.add(parent, name, time, frame(pose), easing);
      }
      addPoses(pose, name, time, keys);
    }
  }

  private static Transform frame(Item pose) {
    return Transform.of(
        Rotation.ofAxes(
            column(pose, 0, Vector3.X), column(pose, 1, Vector3.Y), column(pose, 2, Vector3.Z)),
        new Vector3(
            pose.number("CFrame.X", 0), pose.number("CFrame.Y", 0), pose.number("CFrame.Z", 0)));
  }

  private static Vector3 column(Item pose, int index, Vector3 fallback) {
    return new Vector3(
        pose.number("CFrame.R0" + index, fallback.x()),
        pose.number("CFrame.R1" + index, fallback.y()),
        pose.number("CFrame.R2" + index, fallback.z()));
  }

  private static Map<Integer, Easing> directions(Easing in, Easing out, Easing inOut) {
    return Map.of(0, in, 1, out, 2, inOut);
  }
}
