package dev.kickturn.internal.layers;

import dev.kickturn.binding.Buffer;

/** A layer's file. Its rotations are read where they lie, so loading it costs next to nothing. */
final class Frames {
  final FileLayer layer;
  final Buffer file;
  final int joints;
  final int count;

  /** The offset of the first frame, and from each to the next. */
  final double start;

  final double stride;

  Frames(FileLayer layer, Buffer file) {
    this.layer = layer;
    this.file = file;
    joints = file.getInt(FileLayer.JOINTS_AT);
    count = file.getInt(FileLayer.FRAMES_AT);
    start = FileLayer.NUMBERS_AT + joints * Integer.BYTES;
    stride = joints * FileLayer.ROTATION_BYTES;
  }

  int joint(int index) {
    return file.getInt(FileLayer.NUMBERS_AT + index * Integer.BYTES);
  }
}
