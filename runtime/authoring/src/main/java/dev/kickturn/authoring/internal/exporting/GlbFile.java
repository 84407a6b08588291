package dev.kickturn.authoring.internal.exporting;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.GltfAssetWriter;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A GLB file in the making, with its one buffer. */
final class GlbFile {
  final GlTF json = new GlTF();

  private final ByteArrayOutputStream data = new ByteArrayOutputStream();

  GlbFile() {
    Asset asset = new Asset();
    asset.setVersion("2.0");
    asset.setGenerator("Kickturn");
    json.setAsset(asset);
  }

  /** Adds an accessor of floats, and gives its number. Times and places must state their bounds. */
  int add(ElementType type, DoubleStream values, boolean bounded) {
    double[] numbers = values.toArray();
    int width = type.getNumComponents();
    ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Float.BYTES).order(LITTLE_ENDIAN);
    Arrays.stream(numbers).forEach(number -> bytes.putFloat((float) number));
    Accessor accessor =
        accessor(type, GltfConstants.GL_FLOAT, numbers.length / width, bytes.array());
    if (bounded) {
      List<DoubleSummaryStatistics> columns =
          IntStream.range(0, width)
              .mapToObj(
                  column ->
                      IntStream.range(0, numbers.length / width)
                          .mapToDouble(row -> (float) numbers[row * width + column])
                          .summaryStatistics())
              .toList();
      accessor.setMin(columns.stream().map(DoubleSummaryStatistics::getMin).toArray(Number[]::new));
      accessor.setMax(columns.stream().map(DoubleSummaryStatistics::getMax).toArray(Number[]::new));
    }
    return json.getAccessors().size() - 1;
  }

  /** For each vertex its one joint, as glTF's four. */
  int addJoints(List<Integer> joints) {
    ByteBuffer bytes = ByteBuffer.allocate(joints.size() * Long.BYTES).order(LITTLE_ENDIAN);
    joints.forEach(joint -> bytes.putLong(joint));
    accessor(ElementType.VEC4, GltfConstants.GL_UNSIGNED_SHORT, joints.size(), bytes.array());
    return json.getAccessors().size() - 1;
  }

  byte[] bytes() {
    Buffer buffer = new Buffer();
    buffer.setByteLength(data.size());
    json.addBuffers(buffer);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      new GltfAssetWriter()
          .writeBinary(new GltfAssetV2(json, ByteBuffer.wrap(data.toByteArray())), file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }

  private Accessor accessor(ElementType type, int componentType, int count, byte[] bytes) {
    BufferView view = new BufferView();
    view.setBuffer(0);
    view.setByteOffset(data.size());
    view.setByteLength(bytes.length);
    data.writeBytes(bytes);
    json.addBufferViews(view);
    Accessor accessor = new Accessor();
    accessor.setBufferView(json.getBufferViews().size() - 1);
    accessor.setComponentType(componentType);
    accessor.setCount(count);
    accessor.setType(type.name());
    json.addAccessors(accessor);
    return accessor;
  }
}
