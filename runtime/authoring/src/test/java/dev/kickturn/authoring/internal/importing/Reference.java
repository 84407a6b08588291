package dev.kickturn.authoring.internal.importing;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Forward kinematics for well-formed motion files, with matrices and none of the importer's code.
 *
 * @param name the animation's, or null for BVH
 * @param world each joint by its name, at a time; at {@link #REST}, with no animation
 */
record Reference(String name, double duration, DoubleFunction<Map<String, Matrix>> world) {
  static final double REST = -1;

  static List<Reference> of(Path file) throws IOException {
    return file.toString().endsWith(".bvh") ? List.of(bvh(file)) : gltf(file);
  }

  private static Reference bvh(Path file) throws IOException {
    List<String> words = List.of(Files.readString(file).strip().split("\\s+", -1));
    int motion = words.indexOf("MOTION");
    int frames = Integer.parseInt(words.get(motion + 2));
    double step = Double.parseDouble(words.get(motion + 5));
    double[] values = words.stream().skip(motion + 6L).mapToDouble(Double::parseDouble).toArray();
    int columns = values.length / frames;
    IntFunction<Map<String, Matrix>> frame =
        at -> bvhFrame(words.subList(0, motion), values, columns, Math.min(at, frames - 1));
    // Between two frames the results are mixed, since Euler angles cannot be.
    return new Reference(
        null,
        (frames - 1) * step,
        seconds -> {
          int before = (int) Math.floor(seconds / step);
          Map<String, Matrix> world = frame.apply(before);
          frame
              .apply(before + 1)
              .forEach(
                  (name, next) ->
                      world.merge(name, next, (a, b) -> a.towards(b, seconds / step - before)));
          return world;
        });
  }

  private static Map<String, Matrix> bvhFrame(
      List<String> words, double[] values, int columns, int frame) {
    int column = columns * frame;
    Map<String, Matrix> world = new HashMap<>();
    Deque<String> parents = new ArrayDeque<>();
    for (int at = 0; at < words.size(); at++) {
      if (words.get(at).equals("}")) {
        parents.pop();
      } else if (words.get(at).equals("{")) {
        double[] place =
            words.subList(at + 2, at + 5).stream().mapToDouble(Double::parseDouble).toArray();
        int channels =
            words.get(at + 5).equals("CHANNELS") ? Integer.parseInt(words.get(at + 6)) : 0;
        Matrix turn = Matrix.IDENTITY;
        for (int index = 0; index < channels && frame >= 0; index++) {
          String channel = words.get(at + 7 + index);
          if (channel.endsWith("rotation")) {
            turn = turn.times(Matrix.about(channel.charAt(0), values[column++]));
          } else {
            place[channel.charAt(0) - 'X'] = values[column++];
          }
        }
        Matrix here =
            world
                .getOrDefault(parents.peek(), Matrix.IDENTITY)
                .times(Matrix.moving(place))
                .times(turn);
        world.put(words.get(at - 1), here);

        parents.push(words.get(at - 1));
      }
    }
    return world;
  }

  private static List<Reference> gltf(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    boolean glb = !file.toString().endsWith(".gltf");
    int length = glb ? ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).getInt(12) : bytes.length;
    JsonNode json = new ObjectMapper().readTree(bytes, glb ? 20 : 0, length);
    ByteBuffer data =
        ByteBuffer.wrap(
                glb
                    ? Arrays.copyOfRange(bytes, 28 + length, bytes.length)
                    : Files.readAllBytes(file.resolveSibling(json.at("/buffers/0/uri").asText())))
            .order(LITTLE_ENDIAN);
    List<Reference> animations = new ArrayList<>();
    for (JsonNode animation : json.get("animations")) {
      Map<String, DoubleFunction<double[]>> curves = new HashMap<>();
      double duration = 0;
      for (JsonNode channel : animation.get("channels")) {
        JsonNode sampler = animation.get("samplers").get(channel.get("sampler").asInt());
        double[][] times = floats(json, data, sampler.get("input").asInt());
        double[][] keys = floats(json, data, sampler.get("output").asInt());
        String kind = sampler.path("interpolation").asText("LINEAR");
        duration = Math.max(duration, times[times.length - 1][0]);
        curves.put(
            channel.at("/target/node").asInt() + channel.at("/target/path").asText(),
            seconds -> seconds == REST ? null : sample(times, keys, kind, seconds));
      }
      animations.add(
          new Reference(
              animation.get("name").asText(),
              duration,
              seconds -> {
                Map<String, Matrix> world = new HashMap<>();
                for (JsonNode root : json.at("/scenes/0/nodes")) {
                  place(json, root.asInt(), Matrix.IDENTITY, curves, seconds, world);
                }
                return world;
              }));
    }
    return animations;
  }

  private static void place(
      JsonNode json,
      int index,
      Matrix parent,
      Map<String, DoubleFunction<double[]>> curves,
      double seconds,
      Map<String, Matrix> world) {
    JsonNode node = json.get("nodes").get(index);
    Map<String, double[]> parts =
        Map.of(
            "translation", new double[3],
            "rotation", new double[] {0, 0, 0, 1},
            "scale", new double[] {1, 1, 1});
    parts.forEach(
        (path, part) -> {
          double[] keyed = curves.getOrDefault(index + path, any -> null).apply(seconds);
          Arrays.setAll(
              part, i -> keyed != null ? keyed[i] : node.path(path).path(i).asDouble(part[i]));
        });
    Matrix here =
        parent
            .times(Matrix.moving(parts.get("translation")))
            .times(Matrix.turning(parts.get("rotation")))
            .times(Matrix.scaling(parts.get("scale")));
    world.put(node.path("name").asText(), here);
    node.path("children")
        .forEach(child -> place(json, child.asInt(), here, curves, seconds, world));
  }

  private static double[] sample(double[][] times, double[][] keys, String kind, double seconds) {
    int stride = keys.length / times.length;
    int key = 0;
    while (key + 1 < times.length && times[key + 1][0] <= seconds + 1e-5) {
      key++;
    }
    double[] a = keys[key * stride + stride / 2];
    if (key + 1 == times.length || seconds <= times[key][0] || kind.equals("STEP")) {
      return a;
    }
    double[] b = keys[(key + 1) * stride + stride / 2];
    double span = times[key + 1][0] - times[key][0];
    double t = (seconds - times[key][0]) / span;
    double[] result = new double[a.length];
    double cosine = IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    double angle = Math.acos(Math.min(Math.abs(cosine), 0.999999));
    for (int i = 0; i < a.length; i++) {
      if (stride == 3) {
        result[i] =
            (2 * t * t * t - 3 * t * t + 1) * a[i]
                + span * (t * t * t - 2 * t * t + t) * keys[key * 3 + 2][i]
                + (3 * t * t - 2 * t * t * t) * b[i]
                + span * (t * t * t - t * t) * keys[key * 3 + 3][i];
      } else if (a.length == 4) {
        result[i] =
            Math.sin(angle * (1 - t)) * a[i] + Math.copySign(Math.sin(angle * t), cosine) * b[i];
      } else {
        result[i] = (1 - t) * a[i] + t * b[i];
      }
    }
    return result;
  }

  private static double[][] floats(JsonNode json, ByteBuffer data, int index) {
    JsonNode accessor = json.get("accessors").get(index);
    JsonNode view = json.get("bufferViews").get(accessor.get("bufferView").asInt());
    int start = view.path("byteOffset").asInt() + accessor.path("byteOffset").asInt();
    int size = Map.of("SCALAR", 1, "VEC3", 3, "VEC4", 4).get(accessor.get("type").asText());
    double[][] elements = new double[accessor.get("count").asInt()][size];
    for (int i = 0; i < elements.length * size; i++) {
      elements[i / size][i % size] = data.getFloat(start + 4 * i);
    }
    return elements;
  }
}
