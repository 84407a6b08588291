package dev.kickturn.authoring.internal.importing.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.Accessors;
import de.javagl.jgltf.model.ElementType;
import de.javagl.jgltf.model.GltfConstants;
import dev.kickturn.authoring.internal.importing.take.Notes;
import dev.kickturn.authoring.internal.importing.take.Take;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's accessors as floats, within one budget for all of them. */
final class GltfAccessors {
  private final GltfFile file;
  private final Notes notes;
  private final GltfBuffers buffers;
  private final Map<Integer, float[]> known = new HashMap<>();
  private final Set<Integer> rising = new HashSet<>();
  private long numbers;

  GltfAccessors(GltfFile file) {
    this.file = file;
    notes = file.notes();
    buffers = new GltfBuffers(file);
  }

  /** Finite numbers, which the caller must not change. */
  float[] read(Integer index, ElementType type) {
    Accessor accessor = file.item("accessor", file.json().getAccessors(), index);
    String name = "accessor " + index;
    if (!type.name().equals(accessor.getType())
        || accessor.getCount() == null
        || accessor.getComponentType() == null) {
      throw notes.fault(name + " must have a count, a componentType and the type " + type);
    }
    return known.computeIfAbsent(index, any -> read(name, accessor, type.getNumComponents()));
  }

  /** The times of keys. Every channel may share them, so they are checked only once. */
  float[] readTimes(Integer index) {
    float[] times = read(index, ElementType.SCALAR);
    if (rising.add(index)) {
      for (int key = 0; key < times.length; key++) {
        if (times[key] < (key == 0 ? 0 : times[key - 1])) {
          throw notes.fault(
              "the times in accessor %s must rise from 0 or more, but key %s is at %s"
                  .formatted(index, key, times[key]));
        }
      }
    }
    return times;
  }

  private float[] read(String name, Accessor accessor, int width) {
    int count = accessor.getCount();
    Layout layout = new Layout(accessor.getComponentType(), count, width, true);
    spend((long) count * width);
    float[] values =
        accessor.getBufferView() == null
            ? new float[count * width]
            : read(name, accessor.getBufferView(), accessor.getByteOffset(), layout);
    if (accessor.getSparse() != null) {
      replace(name, accessor.getSparse(), layout, values);
    }
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw notes.fault(name + " holds a number that is not finite (" + value + ")");
      }
    }
    return values;
  }

  private void replace(String name, AccessorSparse sparse, Layout whole, float[] values) {
    var places = sparse.getIndices();
    var source = sparse.getValues();
    if (places == null
        || source == null
        || places.getComponentType() == null
        || sparse.getCount() == null) {
      throw notes.fault(name + " is sparse, but lacks its count, indices or values");
    }
    int count = sparse.getCount();
    int width = whole.width();
    spend((long) count * (width + 1));
    Layout ofIndices = new Layout(places.getComponentType(), count, 1, false);
    Layout ofValues = new Layout(whole.type(), count, width, true);
    float[] indices = read(name, places.getBufferView(), places.getByteOffset(), ofIndices);
    float[] changed = read(name, source.getBufferView(), source.getByteOffset(), ofValues);
    for (int i = 0; i < count; i++) {
      if (indices[i] >= whole.count()) {
        throw notes.fault(name + " has a sparse index past its end");
      }
      System.arraycopy(changed, i * width, values, ((int) indices[i]) * width, width);
    }
  }

  private float[] read(String name, Integer viewIndex, @Nullable Integer offset, Layout layout) {
    BufferView view = file.item("bufferView", file.json().getBufferViews(), viewIndex);
    int size = Accessors.getNumBytesForAccessorComponentType(layout.type());
    int stride = Objects.requireNonNullElse(view.getByteStride(), size * layout.width());
    long start = Objects.requireNonNullElse(offset, 0);
    long length = (layout.count() - 1L) * stride + (long) size * layout.width();
    if (start + length > Objects.requireNonNullElse(view.getByteLength(), 0)) {
      throw notes.fault(name + " reaches past the end of bufferView " + viewIndex);
    }
    spend(Math.max(0, length / Float.BYTES - (long) layout.count() * layout.width()));
    long viewStart = Objects.requireNonNullElse(view.getByteOffset(), 0);
    ByteBuffer bytes = buffers.read(view.getBuffer(), viewStart + start, (int) length);
    float[] values = new float[layout.count() * layout.width()];
    for (int i = 0; i < values.length; i++) {
      values[i] = layout.number(bytes, i / layout.width() * stride + i % layout.width() * size);
    }
    return values;
  }

  private void spend(long more) {
    numbers += more;
    if (numbers > Take.MOST_NUMBERS) {
      throw notes.fault("the animation has over " + Take.MOST_NUMBERS + " numbers, the limit");
    }
  }

  /** So many elements of {@code width} numbers; normalised integers stand for -1 to 1. */
  private record Layout(int type, int count, int width, boolean normalised) {
    float number(ByteBuffer bytes, int at) {
      return switch (type) {
        case GltfConstants.GL_BYTE -> share(bytes.get(at), Byte.MAX_VALUE);
        case GltfConstants.GL_UNSIGNED_BYTE -> share(Byte.toUnsignedInt(bytes.get(at)), 0xFF);
        case GltfConstants.GL_SHORT -> share(bytes.getShort(at), Short.MAX_VALUE);
        case GltfConstants.GL_UNSIGNED_SHORT -> share(bytes.getChar(at), 0xFFFF);
        case GltfConstants.GL_FLOAT -> bytes.getFloat(at);
        default -> (float) Integer.toUnsignedLong(bytes.getInt(at));
      };
    }

    private float share(int value, float most) {
      return normalised ? Math.max(-1, value / most) : (float) value;
    }
  }
}
