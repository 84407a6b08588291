package dev.kickturn.authoring.internal.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Writes small glTF files with one animation, named Move, and one buffer view. */
final class Gltf {
  private final List<String> nodes = new ArrayList<>();
  private final List<String> channels = new ArrayList<>();
  private final List<String> samplers = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();
  private final ByteBuffer data = ByteBuffer.allocate(8192).order(ByteOrder.LITTLE_ENDIAN);

  /** Just hips, with one channel. */
  static Gltf hips(String path, String interpolation, double[] times, double... values) {
    return new Gltf().node("\"name\":\"Hips\"").channel(0, path, interpolation, times, values);
  }

  Gltf node(String members) {
    nodes.add("{" + members + "}");
    return this;
  }

  Gltf channel(int node, String path, String interpolation, double[] times, double[] values) {
    channels.add(
        "{\"sampler\":%s,\"target\":{\"node\":%s,\"path\":\"%s\"}}"
            .formatted(samplers.size(), node, path));
    samplers.add(
        "{\"input\":%s,\"output\":%s,\"interpolation\":\"%s\"}"
            .formatted(
                accessor(times, 1),
                accessor(values, path.equals("rotation") ? 4 : 3),
                interpolation));
    return this;
  }

  byte[] buffer() {
    return Arrays.copyOf(data.array(), data.position());
  }

  String embedded() {
    return json(
        "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer()));
  }

  String json(String uri) {
    return """
        {"asset":{"version":"2.0"},
        "nodes":%s,
        "animations":[{"name":"Move","channels":%s,"samplers":%s}],
        "accessors":%s,
        "bufferViews":[{"buffer":0,"byteLength":%s}],
        "buffers":[{%s"byteLength":%s}]}"""
        .formatted(
            nodes,
            channels,
            samplers,
            accessors,
            data.position(),
            uri == null ? "" : "\"uri\":\"" + uri + "\",",
            data.position());
  }

  byte[] glb() {
    String text = json(null);
    byte[] json = (text + " ".repeat(3 - (text.length() + 3) % 4)).getBytes(UTF_8);
    ByteBuffer glb =
        ByteBuffer.allocate(28 + json.length + data.position()).order(ByteOrder.LITTLE_ENDIAN);
    glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity());
    glb.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
    return glb.putInt(data.position()).put("BIN\0".getBytes(UTF_8)).put(buffer()).array();
  }

  private int accessor(double[] values, int width) {
    accessors.add(
        "{\"bufferView\":0,\"byteOffset\":%s,\"componentType\":5126,\"count\":%s,\"type\":\"%s\"}"
            .formatted(
                data.position(), values.length / width, width == 1 ? "SCALAR" : "VEC" + width));
    Arrays.stream(values).forEach(value -> data.putFloat((float) value));
    return accessors.size() - 1;
  }
}
